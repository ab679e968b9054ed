// Pairs to match, and groups to sort into.
import { panelMakers } from "../makers";
import { SortingBoard } from "./SortingBoard";
import "./sorting.css";

panelMakers().puzzles.match = (puzzle, frame) => new SortingBoard(puzzle, frame, "pairs");
panelMakers().puzzles.groups = (puzzle, frame) => new SortingBoard(puzzle, frame, "groups");
