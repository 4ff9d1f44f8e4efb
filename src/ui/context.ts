import { createContext } from "preact";
import { useContext } from "preact/hooks";
import type { App } from "../app/app.ts";

export const AppContext = createContext<App | undefined>(undefined);

export function useApp(): App {
  const app = useContext(AppContext);
  if (!app) throw new Error("A screen was rendered outside the root.");
  return app;
}
