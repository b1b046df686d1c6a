export interface BenchOptions {
  /** The folder of another build, whose long frames are counted in the same run. */
  against?: string;
  /** Short runs, for tuning. Their figures are too rough to publish. */
  isQuick: boolean;
}
