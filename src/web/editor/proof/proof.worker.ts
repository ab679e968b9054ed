import { drawChart } from "../../../solver/chart";
import { check, hasFaults, summarise } from "../../../solver/check";
import type { Proof, ProofQuestion } from "./Prover";

self.onmessage = ({ data: { reading, wantsChart } }: MessageEvent<ProofQuestion>) => {
  const result = check(reading);
  const { problems, walkthrough, deadEnds } = result;
  const proof: Proof = {
    verdict: summarise(result),
    isSound: !hasFaults(result),
    problems,
    walkthrough,
    deadEnds,
    ...(wantsChart ? { chart: reading.isPlayable ? drawChart(reading.game, result) : null } : {}),
  };
  self.postMessage(proof);
};
