#pragma once

#include <stdexcept>

namespace mazechase {

// Something that a person or a peer supplied cannot be used. what() is a sentence that names the cause.
class InputError : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

}  // namespace mazechase
