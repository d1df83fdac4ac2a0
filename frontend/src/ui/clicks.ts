/** The second click of a double click lands on whatever has taken the first one's place. */
export function firstClickOnly(act: () => void): (event: MouseEvent) => void {
  return (event) => {
    if (event.detail <= 1) act();
  };
}
