"""A real nginx, with the configuration that the docs show."""

import re
import subprocess

from tests.support.processes import ROOT, Process, need


class Nginx(Process):
    def __init__(self, upstream, leave_out=None):
        self.program, openssl = need("nginx"), need("openssl")
        super().__init__()
        certificate, key = self.scratch / "fullchain.pem", self.scratch / "privkey.pem"
        request = (
            "req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -subj /CN=table.test"
        )
        subprocess.run(
            [openssl, *request.split(), "-out", certificate, "-keyout", key],
            check=True,
            capture_output=True,
        )
        config = (ROOT / "deploy/nginx.conf").read_text()
        for shown, used in {
            "listen 443": f"listen 127.0.0.1:{self.port}",
            "127.0.0.1:8000": f"127.0.0.1:{upstream}",
            "/etc/ssl/example.org": str(self.scratch),
            "server_name example.org": "server_name table.test",
        }.items():
            assert shown in config
            config = config.replace(shown, used)
        if leave_out:
            config, removed = re.subn(rf"proxy_set_header ({leave_out}) .*", "", config)
            assert removed
        kinds = ("client_body", "proxy", "fastcgi", "uwsgi", "scgi")
        folders = "".join(f"{kind}_temp_path {self.scratch}/{kind};" for kind in kinds)
        (self.scratch / "nginx.conf").write_text(
            f"daemon off; master_process off; pid {self.scratch}/pid; events {{}}\n"
            f"http {{ access_log off; {folders}\n{config} }}"
        )

    def command(self):
        return [self.program, "-e", "stderr", "-c", str(self.scratch / "nginx.conf")]


async def screen_behind(site, nginx):
    base = f"https://table.test:{nginx.port}/dice"
    return await site.screen(base=base, ignore_https_errors=True)
