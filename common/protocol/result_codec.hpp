// Only the codec's sources include this.
#pragma once

#include "common/protocol/result.hpp"
#include "messages.pb.h"

namespace mazechase::wire {

void write_result(const Result& result, pb::Result& message);
// Throws OutOfRange.
Result read_result(const pb::Result& message);

}  // namespace mazechase::wire
