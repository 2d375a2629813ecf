// Each takes any bytes. It may refuse them; it may not crash, hang, or break what it checks by throwing.
#pragma once

#include <cstdint>
#include <map>
#include <string>
#include <string_view>
#include <vector>

namespace mazechase::test {

struct FuzzTarget {
  void (*run)(std::string_view input);
  std::vector<std::string> (*examples)();  // valid inputs to start from
};

FuzzTarget server_target();
FuzzTarget client_target();
FuzzTarget websocket_target();
FuzzTarget address_target();
FuzzTarget replay_target();
FuzzTarget log_target();
FuzzTarget maze_target();

inline std::map<std::string, FuzzTarget> fuzz_targets() {
  return {{"server", server_target()},   {"client", client_target()}, {"websocket", websocket_target()},
          {"address", address_target()}, {"replay", replay_target()}, {"log", log_target()},
          {"maze", maze_target()}};
}

// An input as a list of moves: a byte for the kind, a byte for the length, and that many bytes.
template <class Visit>
void for_each_move(std::string_view input, Visit visit) {
  for (int moves = 0; input.size() >= 2 && moves < 64; ++moves) {
    const std::string_view bytes = input.substr(2, static_cast<std::uint8_t>(input[1]));
    visit(static_cast<std::uint8_t>(input[0]), bytes);
    input.remove_prefix(2 + bytes.size());
  }
}

inline std::string move_of(int kind, std::string_view bytes) {
  bytes = bytes.substr(0, 255);
  return std::string{static_cast<char>(kind), static_cast<char>(bytes.size())}.append(bytes);
}

}  // namespace mazechase::test
