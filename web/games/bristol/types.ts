import type { Action, Event, PrivateView, PublicView } from "../../generated/bristol";
import type { TableProps, View } from "../../shell/game-ui";

export interface Bristol {
  public: PublicView;
  private: PrivateView;
  action: Action;
  event: Event;
}

export type BristolView = View<Bristol>;
export type Props = TableProps<Bristol>;
