import { useRef, useState } from "preact/hooks";
import { sayFailure } from "./refusals";

/** Runs one request at a time, and says how it went. An action may answer with a word of success. */
export function useAction(): [status: string, run: (action: () => Promise<unknown>) => void] {
  const [status, setStatus] = useState("");
  const isRunning = useRef(false);
  const run = (action: () => Promise<unknown>): void => {
    if (isRunning.current) return;
    isRunning.current = true;
    setStatus("Un instant…");
    void action()
      .then((word) => (typeof word === "string" ? word : ""), sayFailure)
      .then(setStatus)
      .finally(() => {
        isRunning.current = false;
      });
  };
  return [status, run];
}
