#pragma once

#include "common/sim/mode.hpp"

namespace mazechase::sim {

const Mode& coop();
const Mode& versus();
const Mode& hunt();

}  // namespace mazechase::sim
