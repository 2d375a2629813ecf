#pragma once

#include <cstdint>

namespace mazechase::wire {

enum class SessionId : std::uint32_t {};
enum class PacketNumber : std::uint64_t {};  // from 1
enum class ServerRun : std::uint64_t {};     // changes when the server restarts

}  // namespace mazechase::wire
