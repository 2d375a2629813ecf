#pragma once

#include <cstdint>
#include <stdexcept>
#include <string>
#include "common/base/message.hpp"

namespace mazechase {

// Something that a person or a peer supplied cannot be used. what() names the cause, in English.
class InputError : public std::runtime_error {
 public:
  explicit InputError(const Message& cause) : std::runtime_error(cause.english()), message_(cause) {}
  // For what only a command line or a log shows.
  explicit InputError(const char* cause) : InputError(std::string(cause)) {}

  [[nodiscard]] const Message& message() const { return message_; }

 private:
  Message message_;
};

// An InputError that another choice would mend. It says which one; only the program knows the flag or the menu for it.
class SettingError : public InputError {
 public:
  enum class Setting : std::uint8_t { listening_address, http_port, data_folder, password, server_password, display };

  SettingError(Setting setting, const Message& cause) : InputError(cause), setting(setting) {}
  SettingError(Setting setting, const char* cause) : InputError(cause), setting(setting) {}

  Setting setting;
};

}  // namespace mazechase
