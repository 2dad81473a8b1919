import type { CommonProps, Session } from './session';

/** Holds an element's session, and starts a new one when the attributes that define the game change. */
export class Slot<S extends Session> {
  session?: S;
  private settings: unknown[] = [];

  /** `own` lists the values of those attributes that only this game has. */
  constructor(
    private readonly props: CommonProps,
    private readonly own: () => unknown[],
    private readonly create: () => S,
  ) {}

  current(): S {
    const { bank, seed, autostart, ephemeral, resume, saveAs, strings } = this.props;
    // A framework may pass an equal `strings` object afresh at each render.
    const settings = [
      bank,
      seed,
      autostart,
      ephemeral,
      resume,
      saveAs,
      JSON.stringify(strings),
      ...this.own(),
    ];
    if (!this.session || settings.some((value, i) => value !== this.settings[i])) {
      this.session?.disconnect(true);
      this.settings = settings;
      this.session = this.create();
      if (this.session.element.isConnected) this.session.connect();
    }
    return this.session;
  }
}
