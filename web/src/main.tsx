import "@fontsource-variable/nunito/wght.css";
import "@fontsource/alegreya-sc/800.css";
import "./styles/theme.css";
import "./styles/base.css";
import { Fragment, render } from "preact";
import { ReplayPage } from "./after/ReplayPage";
import { LazyCounter } from "./counter/LazyCounter";
import { CardsPage } from "./pages/CardsPage";
import { Home } from "./pages/Home";
import { HowToPlayPage } from "./pages/HowToPlayPage";
import { TablePage } from "./pages/TablePage";
import { language, speak } from "./text";
import { LazyWorkshop } from "./workshop/LazyWorkshop";

function page(path: string) {
  const [, section, id] = path.split("/");
  if (section === "t" && id) return <TablePage id={id} />;
  if (section === "replay") return <ReplayPage game={id || null} />;
  if (section === "cards") return <CardsPage />;
  if (section === "how-to-play") return <HowToPlayPage />;
  if (section === "workshop") return <LazyWorkshop />;
  if (section === "counter") return <LazyCounter room={id || null} />;
  return <Home />;
}

// The key starts everything afresh, so that the server is asked again for all that it has worded.
speak(() => render(<Fragment key={language}>{page(location.pathname)}</Fragment>, document.body));
