#!/usr/bin/env python3
"""An example client that plays by itself. It follows docs/protocol.md, and needs protoc, protobuf and PyNaCl."""
import argparse
import collections
import contextlib
import json
import pathlib
import socket
import struct
import subprocess
import sys
import tempfile
import time
import urllib.parse
import zlib

try:
    from google.protobuf.message import DecodeError
    from nacl import bindings as sodium, exceptions as nacl_errors
    with tempfile.TemporaryDirectory() as folder:
        protos = pathlib.Path(__file__).resolve().parent.parent / "proto"
        subprocess.run(["protoc", f"-I{protos}", f"--python_out={folder}", *protos.glob("*.proto")], check=True)
        sys.path.insert(0, folder)
        import messages_pb2 as messages, packet_pb2 as wire, setup_pb2 as setup, snapshot_pb2 as snap
except (ImportError, OSError, subprocess.CalledProcessError) as problem:
    sys.exit(f"bot.py: needs protoc, ../proto and the Python packages protobuf and PyNaCl: {problem}")

CELL, FIRST_GHOST, MASK = 640, 8, 2**64 - 1
STEPS = [(0, -1), (-1, 0), (0, 1), (1, 0)]  # by heading, which is a Direction - 1
# A scene maps (field, place) to a value, as the hash does. Snapshot's field numbers serve for all but these five.
X, Y, HEADING, PACE, FOOD = 1, 2, 3, 4, 5
FIELD = {field.name: field.number for field in snap.Snapshot.DESCRIPTOR.fields}
ROOM = {FIELD[name] for name in ("stage", "stage_left", "setup_id")}
SINGLES, PAIRS = {*ROOM, *range(14, 32), *range(70, 78), 80, 81}, {PACE, *range(6, 14), *range(40, 69), 78, 82}
TIMERS = {FIELD[name] for name in
          "wave_left release fright fruit time_left rest shield power comeback spared run hold regroup "
          "pellet_in gear_left lamp item_in item_left stun lured frozen lasts".split()}


class Scene(collections.Counter):  # a Counter, because what was never set is 0
    def value(self, name, place=0):
        return self[FIELD[name], place]

    def extrapolate(self, frames):
        self[FIELD["stage_left"], 0] = max(0, self.value("stage_left") - frames)
        if self.value("stage") != snap.STAGE_PLAYING:
            return
        self[FIELD["tick"], 0] += frames
        if self.value("phase") != snap.PHASE_PLAYING:
            return
        for (field, place), value in list(self.items()):
            if field in TIMERS:
                self[field, place] = max(0, value - frames)
            elif field == PACE:
                for axis, step in zip((X, Y), STEPS[self[HEADING, place]]):
                    self[axis, place] += step * frames * value

    def apply(self, snapshot):
        for field, value in snapshot.ListFields():
            if field.number in SINGLES:
                self[field.number, 0] = value
            elif field.number in PAIRS:
                for place, new in zip(value[::2], value[1::2]):
                    self[field.number, place] = new
        for code, dx, dy in zip(snapshot.moves[::3], snapshot.moves[1::3], snapshot.moves[2::3]):
            actor, heading = divmod(code, 4)
            self[HEADING, actor] = heading
            self[X, actor] += dx
            self[Y, actor] += dy
        if snapshot.HasField("food"):
            for word in range(128):
                self[FOOD, word] = int.from_bytes(snapshot.food[4 * word:4 * word + 4], "little")
        for cell in snapshot.food_flipped:
            self[FOOD, cell // 32] ^= 1 << cell % 32

    def hash(self):
        total = 0
        for (field, place), value in self.items():
            if value and field not in ROOM:
                z = field << 48 | place << 32 | value & 0xFFFFFFFF
                z = (z ^ z >> 30) * 0xBF58476D1CE4E5B9 & MASK
                z = (z ^ z >> 27) * 0x94D049BB133111EB & MASK
                total += z ^ z >> 31
        return total & MASK


def choose_direction(scene, grid, seat):
    """The first step towards the nearest food that can be reached safely, or None if any will do."""
    width, height = len(grid[0]), len(grid)

    def next_cell(actor):  # the centre that it is on or coming to, since that is where it can turn
        dx, dy = STEPS[scene[HEADING, actor]]
        return ((scene[X, actor] + (CELL - 1) * (dx > 0)) // CELL % width,
                (scene[Y, actor] + (CELL - 1) * (dy > 0)) // CELL % height)

    def exits(cell):
        for direction, (dx, dy) in enumerate(STEPS, 1):
            x, y = (cell[0] + dx) % width, (cell[1] + dy) % height
            if grid[y][x] not in b"#-":
                yield direction, (x, y)

    def has_food(cell):
        word, bit = divmod(cell[1] * width + cell[0], 32)
        return scene[FOOD, word] >> bit & 1

    danger = {next_cell(FIRST_GHOST + ghost) for ghost in range(scene.value("ghost_count"))
              if scene.value("mode", ghost) in (snap.GHOST_MODE_CHASE, snap.GHOST_MODE_SCATTER)}
    for _ in range(2):
        danger |= {near for cell in danger for _, near in exits(cell)}
    start = next_cell(seat)
    seen, queue = danger | {start}, collections.deque([(start, None)])
    if has_food(start) and start not in danger:  # turning back acts at once, and would leave this food uneaten
        seen |= {near for direction, near in exits(start) if direction - 1 == scene[HEADING, seat] ^ 2}
    while queue:
        cell, first = queue.popleft()
        if first and has_food(cell):
            break
        queue.extend((near, first or direction) for direction, near in exits(cell) if near not in seen)
        seen.update(near for _, near in exits(cell))
    return first  # with no food in reach, this leads to the farthest safe cell


def is_proved(answer):
    """Whether the server's lasting key has signed this handshake."""
    accept = answer.accept
    message = b"mazechase accept" + answer.client_key + accept.server_key + struct.pack(
        "<IIIIQ", 2, 2, accept.version, accept.session, accept.server_run)
    with contextlib.suppress(nacl_errors.CryptoError):
        return len(accept.identity) == 32 and sodium.crypto_sign_open(accept.proof + message, accept.identity) == message
    return False


class Link:
    """One session: the handshake, sealing and the reliable channel."""

    def __init__(self, host, port):
        family, kind, _, _, self.peer = socket.getaddrinfo(host, port, type=socket.SOCK_DGRAM)[0]
        self.udp = socket.socket(family, kind)
        self.udp.settimeout(0.02)
        self.sent, self.opened, self.inbox, self.fragments_received = 0, {0}, b"", 0
        self.outbox, self.fragments_made, self.repeat_at = collections.deque(), 0, 0
        public, secret = sodium.crypto_kx_keypair()
        accept = self.shake_hands(public)
        self.identity = accept.identity.hex()
        self.session = accept.session.to_bytes(4, "little")
        self.receive_key, self.send_key = sodium.crypto_kx_client_session_keys(public, secret, accept.server_key)

    def read(self):
        with contextlib.suppress(socket.timeout):
            if len(datagram := self.udp.recv(2048)) <= 1200:
                return datagram
        return b""

    def shake_hands(self, public):
        hello = wire.Handshake(hello={"oldest_version": 2, "newest_version": 2}, client_key=public, padding=bytes(256))
        deadline, repeat_at = time.monotonic() + 5, 0
        while (now := time.monotonic()) < deadline:
            if now >= repeat_at:
                self.udp.sendto(b"MZCH" + hello.SerializeToString(), self.peer)
                repeat_at = now + 0.2
            datagram = self.read()
            with contextlib.suppress(DecodeError):
                answer = wire.Handshake.FromString(datagram[4:])
                if not datagram.startswith(b"MZCH") or answer.client_key != public:
                    continue
                if answer.HasField("refusal"):
                    raise ConnectionRefusedError(answer.refusal.text.decode(errors="replace"))
                if len(answer.accept.server_key) == 32 and is_proved(answer):
                    return answer.accept
                if answer.HasField("retry"):
                    hello.hello.cookie, repeat_at = answer.retry.cookie, 0
        raise TimeoutError("no answer from the server in 5 s")

    def request(self, **kind):
        rest = messages.Request(**kind).SerializeToString()
        while rest:
            data, rest = rest[:1024], rest[1024:]
            self.outbox.append(wire.Fragment(number=self.fragments_made, data=data, more=bool(rest)))
            self.fragments_made += 1

    def send(self, **fields):
        packet = wire.ClientPacket(fragments_received=self.fragments_received, **fields)
        if self.outbox and time.monotonic() >= self.repeat_at:  # requests are rare, so one fragment out is enough
            packet.fragment.CopyFrom(self.outbox[0])
            self.repeat_at = time.monotonic() + 0.12
        self.sent += 1
        header, number = b"\2" + self.session, self.sent
        while number > 127:
            header, number = header + bytes([number & 127 | 128]), number >> 7
        self.udp.sendto(header + bytes([number]) + sodium.crypto_aead_chacha20poly1305_ietf_encrypt(
            packet.SerializeToString(), None, self.sent.to_bytes(12, "little"), self.send_key), self.peer)

    def receive(self):
        """The next ServerPacket, or None if nothing good came in time."""
        datagram = self.read()
        end = next((at + 1 for at, byte in enumerate(datagram[1:11], 1) if byte < 128), 0)
        number = sum((byte & 127) << 7 * at for at, byte in enumerate(datagram[1:end]))
        fresh = number not in self.opened and number > max(self.opened) - 64
        if datagram[:1] != b"\1" or len(datagram) < end + 16 or not fresh:
            return None
        try:
            packet = wire.ServerPacket.FromString(sodium.crypto_aead_chacha20poly1305_ietf_decrypt(
                datagram[end:], None, number.to_bytes(12, "little"), self.receive_key))
        except (nacl_errors.CryptoError, DecodeError):
            return None
        self.opened = {old for old in self.opened if old > number - 64} | {number}
        while self.outbox and self.outbox[0].number < packet.fragments_received:
            self.outbox.popleft()
        return packet

    def notices(self, packet):
        """Yields the Notice that the packet completes, if any. An early fragment is dropped, as it will come again."""
        if packet.HasField("fragment") and packet.fragment.number == self.fragments_received:
            self.fragments_received += 1
            self.inbox += packet.fragment.data
            if not packet.fragment.more:
                yield messages.Notice.FromString(self.inbox)
                self.inbox = b""


class Player:
    def __init__(self, link):
        self.link, self.seat, self.setup_id, self.stage = link, None, None, None
        self.grids, self.kept, self.frame, self.presses = [], {}, 0, []
        self.stats = dict.fromkeys("snapshots deltas hashes_checked hash_mismatches presses_applied score".split(), 0)

    def play(self, seconds):
        start = heard_at = sent_at = time.monotonic()
        while (now := time.monotonic()) < start + seconds:
            if packet := self.link.receive():
                heard_at = now
                if packet.HasField("goodbye"):
                    if not self.frame:  # we were never in the room
                        raise ConnectionRefusedError(packet.goodbye.text.decode(errors="replace"))
                    return
                self.on_packet(packet)
            elif now > heard_at + 5:
                raise TimeoutError("no answer from the server in 5 s")
            # Answering every packet is the simplest way to keep baselines, receipts and challenges prompt.
            if packet or now > sent_at + 0.06:
                self.link.send(baseline=max(self.kept, default=0), first_press=self.stats["presses_applied"],
                               presses=self.presses, challenge=packet.challenge if packet else 0)
                sent_at = now

    def on_packet(self, packet):
        applied = max(0, packet.presses_applied - self.stats["presses_applied"])
        del self.presses[:applied]
        self.stats["presses_applied"] += applied
        for notice in self.link.notices(packet):
            if notice.HasField("roster"):
                self.seat = next((entry.seat for entry in notice.roster.players if entry.yours), None)
            elif notice.HasField("setup"):
                match = setup.MatchSetup.FromString(zlib.decompress(notice.setup.setup))
                self.setup_id, self.grids = notice.setup.id, [maze.grid.splitlines() for maze in match.mazes]
            elif notice.HasField("denial"):
                print("bot.py: denied:", notice.denial.text.decode(errors="replace"), file=sys.stderr)
        if packet.snapshot and (scene := self.on_snapshot(snap.Snapshot.FromString(packet.snapshot))):
            self.act(scene)

    def on_snapshot(self, snapshot):
        base = self.kept.get(snapshot.frame - snapshot.baseline_age) if snapshot.baseline_age else Scene()
        if snapshot.frame <= self.frame or base is None:
            return None
        scene, self.frame = base.copy(), snapshot.frame
        scene.extrapolate(snapshot.baseline_age)
        scene.apply(snapshot)
        self.stats["snapshots"] += 1
        self.stats["deltas"] += snapshot.baseline_age > 0
        if snapshot.HasField("hash"):
            self.stats["hashes_checked"] += 1
            if scene.hash() != snapshot.hash:
                self.stats["hash_mismatches"] += 1
                self.kept.clear()  # which makes our baseline 0
                return None
        if self.frame % 3 == 0:
            self.kept = dict([*self.kept.items(), (self.frame, scene)][-24:])
        return scene

    def act(self, scene):
        if self.seat is None or scene.value("setup_id") != self.setup_id:
            return
        before, self.stage = self.stage, scene.value("stage")
        if self.stage != before and self.stage in (snap.STAGE_LOBBY, snap.STAGE_RESULTS):
            self.link.request(set_ready=messages.SetReady(ready=True))
        self.stats["score"] = scene.value("score", self.seat)
        running = (self.stage == snap.STAGE_PLAYING and scene.value("phase") == snap.PHASE_PLAYING
                   and scene.value("role", self.seat) == snap.ROLE_RUNNING)
        if not running or self.presses:  # until a press is applied, the scene does not show what it did
            return
        wanted = choose_direction(scene, self.grids[(scene.value("level") - 1) % len(self.grids)], self.seat)
        if wanted and wanted != (scene.value("queued", self.seat) or scene[HEADING, self.seat] + 1):
            self.presses.append(wire.Press(seat=self.seat, direction=wanted))


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("server", metavar="HOST[:PORT][/ROOM]")
    parser.add_argument("--name", default="example")
    parser.add_argument("--password", default="", metavar="P")
    parser.add_argument("--server-key", default="", metavar="HEX", help="the fingerprint that the server must prove")
    parser.add_argument("--seconds", type=float, default=float("inf"), metavar="S", help="leave after this long")
    args = parser.parse_args()
    address, _, room = args.server.partition("/")
    try:
        url = urllib.parse.urlsplit("//" + address)
        link = Link(url.hostname, url.port or 26420)
        if not link.identity.startswith(args.server_key.replace(" ", "")):
            raise ValueError("that is not the server with this key")
        link.request(join=messages.Join(room=room.encode(), password=args.password.encode(), bot=True,
                                        names=[args.name.encode()], resume_token=sodium.randombytes(16)))
        player = Player(link)
        with contextlib.suppress(KeyboardInterrupt):
            player.play(args.seconds)
        for _ in range(3):  # nothing acknowledges this, and one may be lost
            link.send(leaving=True)
    except (OSError, ValueError) as error:
        sys.exit(f"bot.py: {address}: {error}")
    print(json.dumps(player.stats))


if __name__ == "__main__":
    main()
