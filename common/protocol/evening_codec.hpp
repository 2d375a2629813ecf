// Only the codec's sources include this. The readers throw OutOfRange.
#pragma once

#include "common/protocol/messages.hpp"
#include "messages.pb.h"

namespace mazechase::wire {

// A roster's line, cup and screen.
void write_evening(const Roster& roster, pb::Roster& message);
void read_evening(const pb::Roster& message, Roster& roster);

// Of a cup, or 0 for none.
int read_minutes(std::uint32_t minutes);
RunCup read_run_cup(const pb::RunCup& message);

}  // namespace mazechase::wire
