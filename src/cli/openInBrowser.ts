import { fileURLToPath } from "node:url";

/** How long a launcher gets to fail. One that is still running has become the browser. */
const LAUNCH_MS = 1500;

/** Opens the address in the user's browser, and prints it in any case. */
export async function openInBrowser(address: string): Promise<void> {
  const opened = hasScreen() && (await launch(address));
  console.log(opened ? `Opened ${address}` : `Open this address in a browser: ${address}`);
}

/** Without a screen, Linux's launcher would fail or start a text browser in the terminal. */
function hasScreen(): boolean {
  const signs = ["DISPLAY", "WAYLAND_DISPLAY", "WSL_DISTRO_NAME", "BROWSER"];
  if (process.env.BROWSER === "none") return false;
  return process.platform !== "linux" || signs.some((name) => process.env[name]);
}

async function launch(address: string): Promise<boolean> {
  try {
    const { default: open } = await import("open");
    // On WSL only a path is turned into one that Windows can open.
    const launcher = await open(address.startsWith("file:") ? fileURLToPath(address) : address);
    if (launcher.exitCode !== null) return launcher.exitCode === 0;
    return await new Promise((resolve) => {
      const timer = setTimeout(() => resolve(true), LAUNCH_MS);
      launcher.once("error", () => resolve(false));
      launcher.once("exit", (code) => {
        clearTimeout(timer);
        resolve(code === 0);
      });
    });
  } catch {
    return false;
  }
}
