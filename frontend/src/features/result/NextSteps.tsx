import type { JSX } from "preact";
import { hrefOf } from "../../lib/router";
import { NewGameButton } from "../../starting/NewGameButton";
import { kindOf } from "../../storage/kinds";
import type { Result } from "../../storage/results";
import { Icon, type IconName } from "../../ui/Icon";

/** The first is the step to take, and the others are listed quietly under it. */
export function NextSteps({ result, board }: { result: Result; board: string }): JSX.Element {
  const { replies, day } = kindOf(result);
  const { seed } = result;
  const link = (icon: IconName, href: string, label: JSX.Element | string): JSX.Element => (
    <a key={href} class="button" href={href}>
      <Icon name={icon} /> {label}
    </a>
  );
  return (
    <nav class="next-steps" aria-label="Après la partie">
      {replies?.map(({ name }, index) =>
        link(
          "sheet",
          hrefOf({ screen: "duel", seed, reply: index }),
          <span>
            Face-à-face avec <bdi>{name || "ton ami"}</bdi>
          </span>,
        ),
      )}
      {day && link("sheet", hrefOf({ screen: "comparison", seed }), "Comparer donne par donne")}
      <NewGameButton />
      {link("learn", hrefOf({ screen: "review", seed }), "Revoir avec le coach")}
      {link("boards", board, "Classement")}
    </nav>
  );
}
