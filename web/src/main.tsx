import "@fontsource-variable/nunito/wght.css";
import "@fontsource/alegreya-sc/800.css";
import "./styles/theme.css";
import "./styles/base.css";
import { Fragment, render } from "preact";
import { recall } from "./browser/storage";
import { LazyCounter } from "./counter/LazyCounter";
import { wakeSoundsOnGesture } from "./effects/sounds";
import { language, speak } from "./i18n/text";
import { CardsPage } from "./pages/CardsPage";
import { HomePage } from "./pages/HomePage";
import { HowToPlayPage } from "./pages/HowToPlayPage";
import { TablePage } from "./pages/TablePage";
import { lazy } from "./ui/lazy";
import { guardPresses } from "./ui/steady";
import { LazyWorkshop } from "./workshop/LazyWorkshop";

const ReplayPage = lazy(() => import("./pages/ReplayPage").then(({ ReplayPage }) => ReplayPage));

function page(path: string) {
  const [, section, id] = path.split("/");
  if (section === "t" && id) return <TablePage id={id} />;
  if (section === "replay") return <ReplayPage game={id || null} />;
  if (section === "cards") return <CardsPage />;
  if (section === "how-to-play") return <HowToPlayPage />;
  if (section === "workshop") return <LazyWorkshop />;
  if (section === "counter") return <LazyCounter room={id || null} />;
  return <HomePage />;
}

guardPresses();
wakeSoundsOnGesture();

// Back may bring the home page out of the browser's cache, with the games as they stood then.
addEventListener("pageshow", ({ persisted }) => persisted && location.pathname === "/" && location.reload());

// The key starts everything afresh, so that the server is asked again for all that it has worded.
speak(recall("language"), () =>
  render(<Fragment key={language}>{page(location.pathname)}</Fragment>, document.body),
);
