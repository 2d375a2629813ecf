#include <sys/socket.h>
#include <unistd.h>

#include "common/base/input_error.hpp"
#include "common/net/listening/websocket_peer.hpp"
#include "tests/fuzz/targets.hpp"

namespace mazechase::test {
namespace {

class Witness final : public net::WebSocketPeer::Owner {
 public:
  void on_datagram(const net::WebSocketPeer& /*peer*/, std::string_view datagram) override {
    if (datagram.size() > wire::kMaxDatagramBytes || closings > 0)
      throw std::logic_error("a wrong message got through");
    last = datagram;
  }
  void on_caught_up(const net::WebSocketPeer& /*peer*/) override {}
  void on_closed(const net::WebSocketPeer& /*peer*/) override { ++closings; }

  std::string last;
  int closings = 0;
};

enum WebMove : std::uint8_t { kBytes, kManyBytes, kAnswer, kClose, kWebMoves };

// The bytes of a connection after its upgrade, in pieces, while the server answers or closes in between.
void fuzz_websocket(std::string_view input) {
  boost::asio::io_context context{1};
  std::array<int, 2> ends{};
  if (::socketpair(AF_UNIX, SOCK_STREAM | SOCK_NONBLOCK, 0, ends.data()) != 0) throw std::runtime_error("no sockets");
  Witness witness;
  const auto peer = std::make_shared<net::WebSocketPeer>(
      net::WebSocketPeer::Socket(context, boost::asio::ip::tcp::v4(), ends[0]), wire::Endpoint{}, witness);
  peer->accept({.target = "/ws",
                .headers = {{"host", "fuzz"},
                            {"upgrade", "websocket"},
                            {"connection", "upgrade"},
                            {"sec-websocket-version", "13"},
                            {"sec-websocket-key", "AAAAAAAAAAAAAAAAAAAAAA=="}}});
  const auto run = [&] {
    context.restart();
    context.poll();
  };
  run();
  if (witness.closings != 0) throw std::logic_error("the upgrade failed");
  for_each_move(input, [&](std::uint8_t kind, std::string_view bytes) {
    if (kind % kWebMoves == kAnswer) peer->send(witness.last + std::string(bytes), os::now());
    if (kind % kWebMoves == kClose) peer->close(boost::beast::websocket::close_code::going_away);
    const int copies = kind % kWebMoves == kBytes ? 1 : kind % kWebMoves == kManyBytes ? kind / kWebMoves : 0;
    for (int copy = 0; copy < copies; ++copy) ::send(ends[1], bytes.data(), bytes.size(), MSG_NOSIGNAL);
    run();
  });
  ::close(ends[1]);
  run();
  // As the hub's sweeps do, to one that is still there.
  for (int sweep = 1; sweep <= 2 && witness.closings == 0; ++sweep, run())
    peer->check_silence(os::now() + std::chrono::minutes(sweep), std::chrono::seconds(12));
  if (witness.closings != 1) throw std::logic_error("a connection must end exactly once");
  if (peer.use_count() != 1) throw std::logic_error("a connection that has ended is still held");
}

std::vector<std::string> websocket_examples() {
  // With a mask of zeros.
  const auto frame = [](char head, const std::string& payload) {
    return move_of(kBytes, std::string{head, static_cast<char>(0x80 | payload.size()), 0, 0, 0, 0} + payload);
  };
  const std::string long_head("\x82\xfe\x04\xb0\0\0\0\0", 8);
  return {frame('\x82', "whole") + move_of(kAnswer, "!") + frame('\x88', "\x03\xe8"),
          frame('\x02', "in ") + frame('\x89', "ping") + frame('\x80', "pieces") + move_of(kClose, {}),
          frame('\x81', "text") + frame('\x82', "after"),
          move_of(kBytes, std::string("\x81\x81\0\0\0\0t\0\x0b", 9)),  // text, and then no frame at all
          // A text that turns out not to be UTF-8 while the server is closing.
          move_of(kBytes, std::string("\x81\x84\0\0\0\0t", 7)) + move_of(kClose, {}) + move_of(kBytes, "\xff\xff\xff"),
          move_of(kBytes, long_head) + move_of(kManyBytes + 6 * kWebMoves, std::string(200, 'x'))};
}

// What visitors and players write where an address belongs.
void fuzz_address(std::string_view input) {
  net::TrustedProxies proxies;
  proxies.add("10.0.0.0/8");
  const wire::Host stranger = wire::Host::v4(127, 0, 0, 9);
  if (proxies.visitor(stranger, input) != stranger ||
      proxies.visitor(wire::Host::v4(10, 0, 0, 1), std::string(input) + ",127.0.0.9") != stranger)
    throw std::logic_error("a visitor's own claim was believed");
  static_cast<void>(proxies.visitor(wire::Host::v4(10, 0, 0, 1), input));
  wire::room_key(input);
  try {
    const wire::Address address = wire::parse_address(input);
    const wire::WebRoot root{"example.org"};
    if (wire::room_key(wire::parse_address(root.room_link(address.room)).room) != wire::room_key(address.room))
      throw std::logic_error("a room's link leads to another room");
    wire::parse_replay_link(input);
  } catch (const InputError&) {  // NOLINT(bugprone-empty-catch): a refusal is a right answer
  }
}

std::vector<std::string> address_examples() {
  return {"<https://example.org/games/play/Zo%C3%AB/?name=A#key>.", "[::1]:7000/den/", "10.0.0.2:80, [2001:db8::1]:9",
          "http://a/replay/b.mcr?at=5", "a/ht\u070f" + std::string(30, '/') + "+"};
}

}  // namespace

FuzzTarget websocket_target() { return {fuzz_websocket, websocket_examples}; }
FuzzTarget address_target() { return {fuzz_address, address_examples}; }

}  // namespace mazechase::test
