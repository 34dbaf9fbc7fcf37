"""A Wi-Fi with no way out: network namespaces, joined by a bridge.

ICE and mDNS send on every network that they find, so the whole run must be in a namespace of its
own, by `unshare -rn`. That one is the first device, which also has the web server.
"""

import json
import os
import subprocess

SERVER = "10.77.0.1"
_ROUTER = "10.77.0.254"  # nobody is there, but without a default route Chromium gives no address


_MDNS = "5353"  # the system's, on a phone


class Namespace:
    """A network namespace, which lasts as long as a process that does nothing."""

    def __init__(self) -> None:
        command = ["unshare", "--net", "sh", "-c", "echo; read _"]
        self._keeper = subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE)
        self._keeper.stdout.readline()
        self.pid = self._keeper.pid

    def close(self) -> None:
        self._keeper.communicate()


def inside(pid: int) -> list[str]:
    """Give the start of a command that is to run in a process's network namespace."""
    return ["nsenter", f"--net=/proc/{pid}/ns/net"]


def _ip(pid: int, *commands: str) -> None:
    batch = "\n".join(commands)
    subprocess.run([*inside(pid), "ip", "-batch", "-"], input=batch, text=True, check=True)


class Wifi:
    """Devices are known by the process whose namespace they are in."""

    def __init__(self) -> None:
        links = json.loads(subprocess.check_output(["ip", "-json", "link"]))
        if any("UP" in link["flags"] for link in links):
            raise RuntimeError("this needs a network namespace of its own: run it by `unshare -rn`")
        self._air = Namespace()
        self._namespaces = [self._air]
        self._numbers: dict[int, int] = {}
        _ip(self._air.pid, "link add air type bridge mcast_snooping 0", "link set air up")
        self.here = self._attach(os.getpid())

    def add_device(self) -> int:
        self._namespaces.append(Namespace())
        return self._attach(self._namespaces[-1].pid)

    def cut(self, device: int) -> None:
        """Lose all that the device sends or is sent, as at the edge of the range."""
        _ip(self._air.pid, f"link set port{self._numbers[device]} nomaster")

    def mend(self, device: int) -> None:
        _ip(self._air.pid, f"link set port{self._numbers[device]} master air")

    def switch_off(self, device: int) -> None:
        """Take the network away so that the device knows it, as when a phone drops its Wi-Fi."""
        _ip(device, "address flush dev wlan0", "link set wlan0 down")

    def switch_on(self, device: int) -> None:
        address = f"address add 10.77.0.{self._numbers[device]}/24 dev wlan0"
        _ip(device, address, "link set wlan0 up", f"route add default via {_ROUTER}")

    def kill_sockets(self, device: int) -> None:
        """Make every UDP port that the device has open deaf and dumb, as iOS does in its sleep."""
        listed = subprocess.check_output([*inside(device), "ss", "-HuanO"], text=True)
        ports = {line.split()[3].rpartition(":")[2] for line in listed.splitlines()} - {_MDNS}
        dead = "{" + ",".join(ports) + "}"
        rules = f"""table inet asleep {{
            chain in {{ type filter hook input priority 0; udp dport {dead} drop; }}
            chain out {{ type filter hook output priority 0; udp sport {dead} drop; }}
        }}"""
        subprocess.run([*inside(device), "nft", "-f", "-"], input=rules, text=True, check=True)

    def close(self) -> None:
        for namespace in self._namespaces:
            namespace.close()

    def _attach(self, device: int) -> int:
        number = self._numbers[device] = len(self._numbers) + 1
        pair = f"link add port{number} type veth peer name wlan0 netns {device}"
        _ip(self._air.pid, pair, f"link set port{number} master air up")
        # An IPv6 address would come a second later, which a browser takes for a new network.
        _ip(device, "link set lo up", "link set wlan0 addrgenmode none")
        self.switch_on(device)
        return device
