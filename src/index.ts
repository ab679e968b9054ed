// The package's public interface. Whatever is exported here keeps working in later releases.
export { Action } from "./core/Action";
export { ClickableThing } from "./core/ClickableThing";
export { DragAndDroppableThing } from "./core/DragAndDroppableThing";
export { DraggableThing } from "./core/DraggableThing";
export { EscapeRoom } from "./core/EscapeRoom";
export { type PApplet, type PImage, println, setOutput } from "./core/processing";
export { Thing } from "./core/Thing";
export { VisibleThing } from "./core/VisibleThing";
export { createMockP5, type MockP5, type MockP5Call, type MockP5Options } from "./grader/mockP5";
