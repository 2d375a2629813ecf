#pragma once

#include <memory>

#include "server/core/ports.hpp"

namespace spdlog {
class logger;
namespace details {
class thread_pool;
}
}  // namespace spdlog

namespace mazechase::server {

enum class LogFormat : std::uint8_t { text, json };

// An event as the part of its line after the time and the level. Whatever the values hold, it is one line.
std::string format_event(LogFormat format, std::string_view event, std::initializer_list<Journal::Field> fields);

// Writes to standard error on a thread of its own. If nobody reads that, old lines are dropped and no tick waits.
class Log final : public Journal {
 public:
  Log(LogFormat format, Level least);
  ~Log() override;

  void write(Level level, std::string_view event, std::initializer_list<Field> fields) override;

 private:
  LogFormat format_;
  Level least_;
  std::shared_ptr<spdlog::details::thread_pool> pool_;
  std::shared_ptr<spdlog::logger> logger_;
};

}  // namespace mazechase::server
