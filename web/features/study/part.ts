// All that is loaded when a review or the analysis board is first opened.

export { resumeAnalysis, showAnalysis, showShared } from "./analysis/open.ts";
export { resumeReview, showReview } from "./board/study.ts";
