/** The grader's own trouble. The submission gets no score, since it is not the student's fault. */
export class GraderError extends Error {}
