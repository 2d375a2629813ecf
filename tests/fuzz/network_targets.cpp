#include <zlib.h>

#include "client/core/presenter.hpp"
#include "common/maze/built_in.hpp"
#include "common/protocol/setup_codec.hpp"
#include "common/replay/playback.hpp"
#include "common/replay/reader.hpp"
#include "tests/fuzz/targets.hpp"
#include "tests/support/rogue.hpp"

namespace mazechase::test {
namespace {

enum Move : std::uint8_t { kBare, kHandshake, kSealed, kMessage, kWait, kSnapshot, kMoves };

void fuzz_server(std::string_view input) {
  server::CoreConfig config;
  config.defaults.rules = "scatter";
  config.public_rooms = {"hall"};
  VirtualNetwork network(config);
  std::array rogues{RogueClient(network), RogueClient(network, wire::Transport::websocket)};
  int waits = 0;
  for_each_move(input, [&](std::uint8_t kind, std::string_view bytes) {
    RogueClient& rogue = rogues[kind / 128];
    switch (kind % 128 % kMoves) {
      case kBare: rogue.peer.send(bytes); break;
      case kHandshake: rogue.peer.send("MZCH" + std::string(bytes) + "\x7a\x80\x02" + std::string(256, '\0')); break;
      case kSealed:
        // From a stream, an odd number of bytes comes by another connection.
        if (!rogue.peer.address.is_stream() || bytes.size() % 2 == 0) {
          rogue.send_plain(bytes);
        } else {
          rogue.peer.open_lane(wire::Lane{1});
          rogue.peer.send_on_lane(wire::Lane{1}, rogue.sealed(bytes));
        }
        break;
      case kWait: network.run_for(++waits <= 4 ? 1600ms : 0ms); break;
      default: rogue.request_bytes(bytes);
    }
    network.run_for(20ms);
    for (RogueClient& each : rogues) each.read();
  });
  network.core().shut_down(network.now());
  for (const MemoryArchive::Match& match : network.archive.matches) {
    const replay::Recording recording = replay::read_replay(match.bytes);
    if (recording.condition != replay::Condition::whole || replay::verify(recording).diverges_at)
      throw std::logic_error("a replay is wrong");
  }
}

std::vector<std::string> server_examples() {
  const auto ask = [](const wire::Request& request, int rogue = 0) {
    return move_of(kMessage + 128 * rogue, wire::encode(request));
  };
  wire::PacketCodec codec;
  const std::string press = move_of(
      kSealed, codec.encode(wire::ClientPacket{.baseline = {3}, .presses = {{sim::Seat{}, sim::Direction::up, {9}}}}));
  const std::string wait = move_of(kWait, {});
  const std::string playing = ask(wire::Join{.names = {"a", "b"}, .resume_token = wire::ResumeToken{1}}) +
                              ask(wire::RoomSettings{"arcade", "hunt", "garden", 3, bot::Strength::easy}) +
                              ask(wire::SetReady{}) + wait + wait + press;
  const std::string on_a_lane = move_of(
      kSealed + 128, codec.encode(wire::ClientPacket{.fragments_received = 0, .challenge = 1, .lane = wire::Lane{1}}));
  return {playing + ask(wire::Join{}, 1) + on_a_lane + wait + on_a_lane,
          playing + ask(wire::Join{.intent = wire::Intent::watch}, 1) + ask(wire::TakeSeat{"c"}, 1) + wait +
              ask(wire::GiveUpSeat{}),
          playing + ask(wire::SetPaused{}) + ask(wire::Join{.resume_token = wire::ResumeToken{1}}, 1) +
              ask(wire::FetchReplay{}, 1),
          ask(wire::Join{.settings = {"party", "hunt", "today", 2}}, 1) + ask(wire::SetReady{}, 1) + wait + wait +
              ask(wire::Join{}) + ask(wire::TakeSeat{}, 1) + wait,
          playing + ask(wire::Talk{sim::Seat{1}, wire::Phrase::oops}) + ask(wire::EndMatch{true}) + wait +
              ask(wire::EndMatch{}) + ask(wire::Dress{sim::Seat{}, "b", wire::outfit_at(1)}) +
              ask(wire::RoomSettings{.length = sim::Length::brief}),
          ask(wire::Join{}) + ask(wire::pieces_of_maze("m", "#######\n#.....#\n#.#-#.#\n#.....#\n#######\n").front()) +
              wait + ask(wire::SetReady{}) + wait + wait + press,
          ask(wire::Join{.password = "p"}) + ask(wire::Join{.password = "p"}, 1) +
              ask(wire::RemovePlayer{sim::Seat{1}}) + ask(wire::ListRooms{}),
          move_of(kHandshake, wire::encode(wire::Handshake{{}, wire::Hello{}}).substr(4, 40))};
}

// Bytes in a zlib stream, so that the fuzzer need not guess its checksum.
std::string deflated(std::string_view plain) {
  uLongf size = compressBound(plain.size());
  std::string packed(size, '\0');
  compress2(reinterpret_cast<Bytef*>(packed.data()), &size, reinterpret_cast<const Bytef*>(plain.data()), plain.size(),
            Z_NO_COMPRESSION);
  return packed.substr(0, size);
}

void fuzz_client(std::string_view input) {
  static const std::array kSetups{
      maze::built_in_setup("arcade", "coop", "garden"), maze::built_in_setup("scatter", "versus"),
      maze::built_in_setup("classic", "hunt"),          maze::built_in_setup("party", "hunt"),
      maze::built_in_setup("party", "knockout"),        maze::built_in_setup("party", "rush"),
      maze::built_in_setup("party", "versus"),          maze::built_in_setup("arcade", "rush")};
  if (input.empty()) return;
  const auto flags = static_cast<std::uint8_t>(input[0]);
  const bool is_meddled_with = (flags & 0x40) != 0;
  const auto meddle = [&](std::string& accept) {
    for (std::size_t i = 1; is_meddled_with && i < std::min(input.size(), accept.size()); ++i)
      accept[accept.size() - i] = static_cast<char>(accept[accept.size() - i] ^ input[i]);
  };
  RogueServer server(player("Victim"), meddle);
  server.admit(kSetups[static_cast<std::uint8_t>(input[0]) % kSetups.size()], 3);
  client::Presenter presenter;
  client::Autopilot pilot(client::Autopilot::Style::smart, bot::Strength::easy, 1);
  for_each_move(input.substr(1), [&](std::uint8_t kind, std::string_view bytes) {
    switch (kind % kMoves) {
      case kBare:
        server.client().receive(bytes, server.now, static_cast<wire::Lane>(bytes.size() % wire::kMostLanes));
        break;
      case kHandshake: server.notify(wire::SetupNotice{wire::SetupId{1}, deflated(bytes)}); break;
      case kSealed: server.send_plain(bytes); break;
      case kMessage: server.notify_bytes(bytes); break;
      case kWait: server.now += 150ms; break;
      default: server.send(wire::ServerPacket{.snapshot = bytes, .heard = wire::PacketNumber{3}});
    }
    server.now += 10ms;
    pilot.act(server.client(), server.now);
    server.client().advance(server.now);
    presenter.present(server.client(), server.now);
  });
}

std::vector<std::string> client_examples() {
  std::vector<std::string> examples;
  for (const char* mode : {"coop", "versus", "hunt"}) {
    const sim::Setup setup = maze::built_in_setup("arcade", mode, examples.size() == 2 ? "lantern" : "garden");
    const wire::Scene first = RogueServer().admit(setup, 3);
    wire::Scene scene = first;
    std::string input(1, static_cast<char>(examples.size()));
    for (int frame = 1; frame <= 60; ++frame) {
      wire::advance(scene, setup, {});
      std::string bytes;
      wire::SnapshotCodec().encode(scene, &first, {}, bytes);
      if (frame % 20 == 1) input += move_of(kSnapshot, bytes) + move_of(kWait, {});
    }
    examples.push_back(input);
  }
  examples.push_back(
      '\0' + move_of(kMessage, wire::encode(wire::Notice(wire::ReplayPiece{"r", 4, 0, "ab"}))) +
      move_of(kMessage, wire::encode(wire::Notice(wire::RoomList{{{"room", "arcade", "coop", 1, 2, true}}}))) +
      move_of(kMessage, wire::encode(wire::Notice(wire::Roster{"room", {{sim::Seat{1}, "name", true}}}))));

  examples.push_back('\x81' + examples.front().substr(1));
  examples.emplace_back("\xc0\0\0\1", 4);

  const sim::Setup tiny{sim::rule_set_named("scatter").rules,
                        &sim::mode_named("hunt"),
                        {"t", {maze::share_maze("t", "#######\n#P.CAF#\n=.#-#D=\n#######\n")}}};
  const std::string packed = wire::pack_setup(tiny);
  std::string plain(255, '\0');
  uLongf size = plain.size();
  uncompress(reinterpret_cast<Bytef*>(plain.data()), &size, reinterpret_cast<const Bytef*>(packed.data()),
             packed.size());
  wire::Scene scene = RogueServer().admit(tiny, 2);
  ++scene.frame;
  std::string whole;
  wire::SnapshotCodec().encode(scene, nullptr, {}, whole);
  examples.push_back('\0' + move_of(kHandshake, plain.substr(0, size)) + move_of(kSnapshot, whole) +
                     move_of(kWait, {}));
  return examples;
}

}  // namespace

FuzzTarget server_target() { return {fuzz_server, server_examples}; }
FuzzTarget client_target() { return {fuzz_client, client_examples}; }

}  // namespace mazechase::test
