#pragma once

#include <cstdint>
#include <stdexcept>
#include <string>

namespace mazechase {

// Something that a person or a peer supplied cannot be used. what() is a sentence that names the cause.
class InputError : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

// An InputError that another choice would mend. It says which one; only the program knows the flag or the menu for it.
class SettingError : public InputError {
 public:
  enum class Setting : std::uint8_t { listening_address, http_port, data_folder, password, server_password, display };

  SettingError(Setting setting, const std::string& cause) : InputError(cause), setting(setting) {}

  Setting setting;
};

}  // namespace mazechase
