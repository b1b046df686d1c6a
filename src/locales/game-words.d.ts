/** A language's file under another address, so that the build can leave its menus' words out. */
declare module '*.ts?game' {
  export const game: import('./words.ts').GameWords;
}
