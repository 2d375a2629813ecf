#pragma once

#include <string_view>

#include "common/base/input_error.hpp"
#include "common/protocol/setup_codec.hpp"
#include "common/replay/text_log.hpp"

namespace mazechase::replay {

// The file ends inside its header, so there is nothing to play.
class CutBeforeStart : public InputError {
 public:
  using InputError::InputError;
};

// Reads as far as the file is sound, and notes the rest in `condition`. Throws InputError if the header is not.
Recording read_replay(std::string_view bytes);

// What a list says of a replay.
struct Summary {
  wire::SetupNames names;
  std::string room;
  std::int64_t started = 0;
  sim::Tick length;
  Condition condition = Condition::whole;
  std::vector<Finisher> result;
};

// As read_replay(), but without the work of making it playable.
Summary summarize(std::string_view bytes);

// A replay or a text log, whichever it is. Messages name the file.
Recording read_recording(std::string bytes, const std::string& file, const CourseLoader& load_course);

}  // namespace mazechase::replay
