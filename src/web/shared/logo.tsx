import type { ReactNode } from "react";
import mark from "./icon.svg?no-inline";

export function Logo(): ReactNode {
  return (
    <span className="logo">
      <img src={mark} alt="" />
      pushroll
    </span>
  );
}
