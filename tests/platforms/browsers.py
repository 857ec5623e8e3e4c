"""Firefox and WebKit under Selenium, as Playwright cannot drive a system's own builds of them."""

import shutil
import socket
import subprocess
from contextlib import contextmanager

from selenium import webdriver
from selenium.webdriver.remote.client_config import ClientConfig
from selenium.webdriver.remote.remote_connection import RemoteConnection

from tests.platforms.window import Window
from tests.support.processes import ROOT, Process, free_port, need

FIREFOX_PREFERENCES = {
    "network.dns.localDomains": "table.test",
    # Background networking is off. Whatever is left of it goes to a proxy that refuses it.
    "app.normandy.enabled": False,
    "browser.region.network.url": "",
    "browser.safebrowsing.update.enabled": False,
    "dom.push.connection.enabled": False,
    "extensions.getAddons.cache.enabled": False,
    "extensions.systemAddon.update.enabled": False,
    "media.gmp-manager.updateEnabled": False,
    "network.captive-portal-service.enabled": False,
    "network.connectivity-service.enabled": False,
    "network.dns.disablePrefetch": True,
    "network.dns.native_https_query": False,
    "network.trr.mode": 5,
    "services.settings.server": "data:,#remote-settings-dummy/v1",
    "network.proxy.type": 1,
    "network.proxy.http": "127.0.0.1",
    "network.proxy.ssl": "127.0.0.1",
    "network.proxy.no_proxies_on": "table.test",
    "network.proxy.allow_bypass": False,
    "network.proxy.failover_direct": False,
}


class Driver(Process):
    """A WebDriver server. The browser that it starts has an empty home folder."""

    def __init__(self, program, *flags, **env):
        super().__init__()
        self.program = [program, *flags]
        self.env = {
            name: value
            for name, value in self.env.items()
            if not name.lower().endswith("_proxy") and not name.startswith("XDG_")
        }
        self.env |= {"HOME": str(self.scratch), "TMPDIR": str(self.scratch), **env}

    def command(self):
        return [*self.program, "--host=127.0.0.1", f"--port={self.port}"]

    @contextmanager
    def browser(self, options):
        direct = webdriver.Proxy({"proxyType": "direct"})
        config = ClientConfig(f"http://127.0.0.1:{self.port}", proxy=direct, timeout=120)
        with webdriver.Remote(RemoteConnection(client_config=config), options=options) as browser:
            yield browser


@contextmanager
def firefox(port):
    """A window on the server at this port. Its origin is insecure, as on a home network."""
    options = webdriver.FirefoxOptions()
    options.binary_location = shutil.which("firefox-esr") or need("firefox")
    options.add_argument("-headless")
    options.preferences.update(FIREFOX_PREFERENCES)
    program = shutil.which(ROOT / ".tools/geckodriver/bin/geckodriver") or need("geckodriver")
    # Without this variable, a release build ignores the preference for the settings server.
    env = {"MOZ_REMOTE_SETTINGS_DEVTOOLS": "1"}
    with socket.socket() as refuser:
        refuser.bind(("127.0.0.1", 0))
        for scheme in ("http", "ssl"):
            options.set_preference(f"network.proxy.{scheme}_port", refuser.getsockname()[1])
        with (
            Driver(program, f"--websocket-port={free_port()}", **env) as driver,
            driver.browser(options) as browser,
        ):
            yield Window(browser, f"http://table.test:{port}")


@contextmanager
def webkit(port):
    """As `firefox`. This browser has no background networking and no headless mode."""
    program = need("WebKitWebDriver")
    options = webdriver.WebKitGTKOptions()
    options.add_argument("--automation")
    env = {"GDK_BACKEND": "x11", "GIO_USE_PROXY_RESOLVER": "dummy", "NO_AT_BRIDGE": "1"}
    with (
        virtual_display() as display,
        Driver(program, DISPLAY=display, **env) as driver,
        driver.browser(options) as browser,
    ):
        yield Window(browser, f"http://[::ffff:127.0.0.1]:{port}")


@contextmanager
def virtual_display():
    command = [need("Xvfb"), "-displayfd", "1", "-nolisten", "tcp", "-screen", "0", "1280x1024x24"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as xvfb:
        try:
            number = xvfb.stdout.readline().strip()
            assert number, "Xvfb did not start"
            yield f":{number}"
        finally:
            xvfb.terminate()
