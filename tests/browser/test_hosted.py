"""Offline use, updates and the security policy."""

import gzip
import json
import lzma
import os
import re
import signal
import subprocess
import urllib.request
from collections import Counter

import pytest
from playwright.sync_api import expect

from support import DIST, ROOT
from support.host import built_site, chromium_options
from support.positions import TRAP
from support.screen import Screen

UPDATE = """async () => {
  const registration = await navigator.serviceWorker.getRegistration();
  await registration.update();
  const worker = registration.installing ?? registration.waiting ?? registration.active;
  while (!["activated", "redundant"].includes(worker.state)) {
    await new Promise((changed) => worker.addEventListener("statechange", changed, { once: true }));
  }
  return worker.state;
}"""


NEXT_TITLE = re.compile("ж")  # the probed site serves as the next version
HAS_MODULE = """async () => {
  const cache = await caches.open("lucie:/games/lucie/");
  return (await cache.keys()).some(({ url }) => url.endsWith(".wasm"));
}"""


def installed(screen):
    screen.page.wait_for_function("() => navigator.serviceWorker.controller?.state === 'activated'")
    return screen


def downloads(host):
    return Counter(re.sub(r".*/|\..*", "", path) for path, _ in host.sent if "sw.js" not in path)


def assert_fetched_only_news(host, site):
    fetched = [path.removeprefix("games/lucie/") for path, _ in host.sent if "sw.js" not in path]
    assert len(set(fetched)) == len(fetched)
    assert {"index", "engine"} <= downloads(host).keys()
    assert [name for name in fetched if built_site().get(name) == site[name]] == []


def test_the_first_visit_is_small_and_fetches_nothing_twice(open_game, host):
    host.cache_control = "no-cache"
    installed(open_game())
    assert set(downloads(host).values()) == {1}
    assert sum(len(gzip.compress(host.files[path], 6)) for path, _ in host.sent) <= 4_600_000
    assert sum(size for _, size in host.sent) <= 5_500_000


def test_it_works_offline_from_a_cold_start(browser_type, host, address, tmp_path):
    for visit in ("online", "offline"):
        context = browser_type.launch_persistent_context(
            tmp_path, reduced_motion="reduce", **chromium_options()
        )
        screen = Screen(context.new_page())
        screen.devtools("Network.clearBrowserCache")
        installed(screen.visit(f"{address}{'index.html' * (visit == 'offline')}#layout={TRAP}"))
        if visit == "online":
            assert screen.devtools("Page.getInstallabilityErrors")["installabilityErrors"] == []
        else:
            screen.win_by_hints()
        context.close()
        host.is_up = False


def test_it_works_offline_from_a_host_that_rewrites_html(new_screen, host, address):
    host.files[host.path_of("index.html")] += b"<!-- served by a helpful host -->"
    screen = installed(new_screen().visit(address))
    host.is_up = False
    screen.devtools("Network.clearBrowserCache")
    screen.reload()
    screen.help("About")
    expect(screen.page.get_by_role("dialog")).to_contain_text("works offline")


def test_a_module_that_is_not_the_one_built_is_never_stored(new_screen, host, address):
    path = host.path_of("engine.")
    other = lzma.decompress(host.files[path]) + b"\0\2\1x"  # with one more custom section
    host.files[path] = lzma.compress(other, check=lzma.CHECK_CRC32, preset=0)
    watch = """if (crypto.subtle) crypto.subtle.digest = ((real) => (...all) => real
      .apply(crypto.subtle, all)
      .finally(() => setTimeout(() => (window.checked = true), 200)))(crypto.subtle.digest)"""
    screen = new_screen(script=watch).visit(address)
    screen.page.wait_for_function("() => window.checked")
    assert (screen.state, screen.page.evaluate("caches.keys()")) == ("playing", [])


def test_about_says_when_it_does_not_work_offline(open_game):
    screen = open_game()
    screen.help("About")
    expect(screen.page.get_by_role("dialog")).to_contain_text("not stored for offline use")


@pytest.mark.provokes_errors
def test_a_download_that_fails_says_so(open_game, host):
    screen = installed(open_game())
    host.is_up = False
    for is_offline in (False, True):
        screen.page.context.set_offline(is_offline)
        screen.help("About")
        screen.press(screen.page.get_by_role("link", name="Download"))
        expect(screen.page.locator("#notice")).to_contain_text("could not be fetched")
        screen.press(screen.named("OK"))


def test_the_styles_need_nothing_newer_than_the_oldest_browser_promised():
    assert b":has(" not in built_site()["index.html"]  # Firefox 121


def test_the_manifest_suits_any_path():
    manifest = json.loads((DIST / "manifest.webmanifest").read_text())
    assert (manifest["start_url"], manifest["scope"], "id" in manifest) == ("./", "./", False)
    for icon in manifest["icons"]:
        width = int.from_bytes((DIST / icon["src"]).read_bytes()[16:20])
        assert icon["sizes"] == f"{width}x{width}"


def test_a_deploy_in_mid_game_with_two_tabs(open_game, host, probed_site):
    one = installed(open_game(f"layout={TRAP}"))
    two = open_game("deal=5", beside=one)
    one.tap("TD")
    host.publish(probed_site)
    host.sent.clear()
    assert two.page.evaluate(UPDATE) == "activated"
    assert_fetched_only_news(host, probed_site)

    host.is_up = False
    two.reload()
    expect(two.page).to_have_title(NEXT_TITLE)
    expect(one.page).to_have_title("La Belle Lucie")
    one.tap("TC")
    one.reload()
    expect(one.page).to_have_title(NEXT_TITLE)
    assert one.stat("moves") == 2


def test_an_update_cut_halfway_leaves_the_old_version_whole(open_game, host, probed_site):
    screen = installed(open_game())
    host.publish(probed_site)
    host.sent.clear()
    host.cut.add(host.path_of("engine."))
    assert screen.page.evaluate(UPDATE) == "redundant"
    screen.reload()
    expect(screen.page.locator("#title")).to_have_text("La Belle Lucie")
    host.cut.clear()
    while screen.page.evaluate(UPDATE) != "activated":
        pass  # the reload set off an update too, which may have begun while the file was cut
    screen.reload()
    expect(screen.page.locator("#title")).to_have_text(NEXT_TITLE)
    assert_fetched_only_news(host, probed_site)


def test_two_copies_on_one_origin_keep_apart(new_screen, host, probed_site):
    outer, inner = (
        host.publish(built_site() | {"favicon.ico": b""}, ""),
        host.publish(probed_site, "inner/"),
    )
    screen = new_screen()
    screen.page.goto(outer + "licenses.txt")
    screen.page.evaluate(
        "async () => (await caches.open('other site')).put('/kept', new Response())"
    )
    for address in (outer, inner):
        screen.visit(address)
        screen.page.wait_for_function(
            "(at) => navigator.serviceWorker.controller?.scriptURL === at + 'sw.js'", arg=address
        )
    host.is_up = False
    for address, title in ((outer, "La Belle Lucie"), (inner, NEXT_TITLE)):
        expect(screen.visit(address).page.locator("#title")).to_have_text(title)
    assert screen.page.evaluate("async () => !!(await caches.match('/kept'))")


def test_a_file_lost_from_the_cache_is_refilled(open_game, host):
    screen = installed(open_game())
    screen.page.evaluate(
        "async () => Promise.all((await caches.keys()).map((name) => caches.delete(name)))"
    )
    screen.reload()
    while not screen.page.evaluate(HAS_MODULE):
        screen.page.wait_for_timeout(50)
    host.is_up = False
    screen.devtools("Network.clearBrowserCache")
    screen.reload()
    assert screen.state == "playing"


@pytest.mark.parametrize("page", ["index.html", "lucie.html"])
@pytest.mark.provokes_errors
def test_the_policy_allows_no_other_host_and_no_eval(new_screen, address, page):
    screen = new_screen(script="delete window.WebAssembly").visit(address + page)  # and so no wait
    policy = screen.page.get_attribute("meta[http-equiv]", "content")
    sources = {source for rule in policy.split(";") for source in rule.split()[1:]}
    assert policy.startswith("default-src")
    assert {s for s in sources if "sha256" not in s} <= {
        "'self'",
        "'none'",
        "'wasm-unsafe-eval'",
        "data:",
    }
    refused = """() => new Promise((resolve) => {
      addEventListener("securitypolicyviolation", (event) => resolve(event.blockedURI));
      setTimeout("0");
    })"""
    assert screen.page.evaluate(refused) == "eval"


def test_the_play_server_serves_the_site_and_opens_it(tmp_path):
    opener = tmp_path / "opener"
    os.mkfifo(opened := tmp_path / "opened")
    opener.write_text(f'#!/bin/sh\necho "$1" > "{opened}"\n')
    opener.chmod(0o755)
    env = os.environ | {"PORT": "0", "BROWSER": str(opener)}
    with subprocess.Popen(
        ["node", "tools/serve.js"], cwd=ROOT, env=env, stdout=subprocess.PIPE, text=True
    ) as server:
        try:
            address = re.search(r"http://127\.0\.0\.1:\d+/", server.stdout.readline())[0]
            assert opened.read_text().strip() == address
            assert urllib.request.urlopen(address).read() == built_site()["index.html"]
        finally:
            server.send_signal(signal.SIGINT)
