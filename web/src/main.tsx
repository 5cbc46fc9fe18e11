import "@fontsource-variable/nunito/wght.css";
import "@fontsource/alegreya-sc/800.css";
import "./styles/theme.css";
import "./styles/base.css";
import { render } from "preact";
import { ReplayPage } from "./after/ReplayPage";
import { LazyCounter } from "./counter/LazyCounter";
import { CardsPage } from "./pages/CardsPage";
import { Home } from "./pages/Home";
import { TablePage } from "./pages/TablePage";
import { LazyWorkshop } from "./workshop/LazyWorkshop";

function page(path: string) {
  const [, section, id] = path.split("/");
  if (section === "t" && id) return <TablePage id={id} />;
  if (section === "replay") return <ReplayPage game={id || null} />;
  if (section === "cards") return <CardsPage />;
  if (section === "workshop") return <LazyWorkshop />;
  if (section === "counter") return <LazyCounter room={id || null} />;
  return <Home />;
}

render(page(location.pathname), document.body);
