// Insides of JupyterLite: makes the lab's Stop button work, and stops a cell that shows too much.
// A busy worker hears no message, and sharing memory with it takes headers that a plain web space
// does not send. So python.js keeps asking for a blob's address, and we revoke that.
const OUTPUTS = ["stream", "display_data", "update_display_data", "clear_output"];
const MOST_CHARACTERS = 50_000;
const CHARACTERS_PER_MESSAGE = 10;
const GATHER_MS = 100;
const RESTART_AFTER_MS = 5000;

// `lab` has beforeRun(), restart(kernelId), notify(text) and the sentence tooMuch.
const stoppable = (lab) =>
  class extends Worker {
    #call; // The request that Python is working on. JupyterLite sends one at a time.
    #address;
    #printed;

    constructor(...given) {
      super(...given);
      this.addEventListener("message", (event) => event.isTrusted && this.#hear(event));
    }

    postMessage(message, ...more) {
      const send = () => super.postMessage(message, ...more);
      if (message?.type !== "APPLY") return send();
      this.kernelId ??= message.argumentList[0].value.kernelId;
      this.#call = { id: message.id, shown: 0 };
      if (message.path[0] === "execute") lab.beforeRun().finally(send);
      else send();
    }

    // Some code is deaf to this: a sleep, one long step in C, or a bare `except:`.
    async stop() {
      const call = this.#call;
      if (!call || !this.#address) return;
      URL.revokeObjectURL(this.#address);
      this.#address = null;
      await pause(RESTART_AFTER_MS);
      if (this.#call === call) lab.restart(this.kernelId);
    }

    terminate() {
      this.#call = null;
      super.terminate();
    }

    #hear(event) {
      const { id, _kernelMessage: message } = event.data ?? {};
      if (message?.type !== "stream" || message.bundle.name !== this.#printed?.bundle.name) this.#flush();
      if (!this.#call) return;
      if (id === this.#call.id) {
        this.#call = null;
        if (!this.#address) this.postMessage({ goOnWhile: (this.#address = URL.createObjectURL(new Blob())) });
      } else if (message) {
        this.#ration(event, message, this.#call);
      }
    }

    #ration(event, message, call) {
      const [isText, room] = [message.type === "stream", MOST_CHARACTERS - call.shown];
      // A progress bar writes over its own line, so a long simulation is not taken for a flood.
      call.shown += isText ? message.bundle.text.replace(/^\r.*/, "").length || 1 : CHARACTERS_PER_MESSAGE;
      if (isText || (room < 0 && OUTPUTS.includes(message.type))) event.stopImmediatePropagation();
      if (room < 0) return;
      if (isText) this.#gather(message, message.bundle.name, message.bundle.text.slice(0, room));
      if (call.shown <= MOST_CHARACTERS) return;
      this.#flush();
      this.#gather(message, "stderr", `\n${lab.tooMuch}\n`);
      lab.notify(lab.tooMuch); // The end of the output is far below.
      this.stop();
    }

    // Each piece of a print is a message, and JupyterLab takes long over each.
    #gather({ parentHeader }, name, text) {
      if (!this.#printed) setTimeout(() => this.#flush(), GATHER_MS);
      this.#printed ??= { type: "stream", parentHeader, bundle: { name, text: "" } };
      this.#printed.bundle.text += text;
    }

    #flush() {
      const data = { _kernelMessage: this.#printed };
      this.#printed = null;
      if (data._kernelMessage) this.dispatchEvent(new MessageEvent("message", { data }));
    }
  };

