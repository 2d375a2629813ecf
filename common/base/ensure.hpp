#pragma once

#include <stdexcept>
#include <string>

namespace mazechase {

// A fault in this program. Unlike an InputError it is never caught and carried on from.
class BrokenInvariant : public std::logic_error {
 public:
  using std::logic_error::logic_error;
};

// Checks an invariant, in release builds too: to stop is better than to go on with a wrong state. So it is only for
// what holds whatever a peer sends, or a peer could stop the server. The fuzzers and the fault simulator test that.
inline void ensure(bool holds, const char* invariant) {
  if (!holds) throw BrokenInvariant(std::string("internal error: it should hold that ") + invariant);
}

}  // namespace mazechase
