import { Component, type ReactNode, useSyncExternalStore } from "react";
import { Home } from "./pages/home.tsx";
import { Join, TakeSeat } from "./pages/join.tsx";
import { SeatedPage } from "./pages/seated.tsx";
import { TableProvider } from "./pages/table-provider.tsx";
import { Television } from "./pages/television.tsx";
import { Button } from "./parts/button.tsx";
import { Notice } from "./parts/notice.tsx";
import { Toast } from "./parts/toast.tsx";

function onNavigation(listener: () => void): () => void {
  addEventListener("hashchange", listener);
  return () => removeEventListener("hashchange", listener);
}

function pageAt(hash: string): ReactNode {
  const [, page, first = "", second = ""] = hash.split("/");
  switch (page) {
    case "table":
      return <SeatedPage table={first} />;
    case "join":
      return <Join table={first} invite={second} />;
    case "seat":
      return <TakeSeat table={first} pass={second} />;
    case "watch":
      return (
        <TableProvider table={first} tableKey={second}>
          <Television />
        </TableProvider>
      );
    default:
      return <Home hostKey={page === "host" ? first : undefined} />;
  }
}

/** A fault in drawing shows a way out, in place of a blank page. */
class Guard extends Component<{ children: ReactNode }, { broken: boolean }> {
  override state = { broken: false };

  static getDerivedStateFromError(): { broken: boolean } {
    return { broken: true };
  }

  override render(): ReactNode {
    if (!this.state.broken) return this.props.children;
    return (
      <Notice title="This page went wrong">
        <p>Nothing at the table is lost, and your seat is kept.</p>
        <Button look="primary" onClick={() => location.reload()}>
          Reload
        </Button>
      </Notice>
    );
  }
}

export function App(): ReactNode {
  const hash = useSyncExternalStore(onNavigation, () => location.hash);
  return (
    <Guard key={hash}>
      {pageAt(hash)}
      <Toast />
    </Guard>
  );
}
