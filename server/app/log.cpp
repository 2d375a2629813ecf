#include "server/app/log.hpp"

#include <array>

#include <spdlog/async.h>
#include <spdlog/sinks/stdout_sinks.h>

#include <boost/json/serialize.hpp>

#include "common/text/text.hpp"

namespace mazechase::server {
namespace {

constexpr std::size_t kQueuedLines = 1024;

// Without the braces, since spdlog's pattern adds the time and the level.
std::string as_json_members(std::string_view event, std::initializer_list<Journal::Field> fields) {
  boost::json::object members{{"event", event}};
  for (const auto& [key, value] : fields) members[key] = text::clean_sentence(value);
  const std::string object = boost::json::serialize(members);
  return object.substr(1, object.size() - 2);
}

std::string as_text_line(std::string_view event, std::initializer_list<Journal::Field> fields) {
  constexpr std::string_view kPlain = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789.:/_-";
  std::string line(event);
  for (const auto& [key, value] : fields) {
    const bool is_plain = !value.empty() && value.find_first_not_of(kPlain) == std::string_view::npos;
    line += fmt::format(
        " {}={}", key,
        is_plain ? std::string(value) : boost::json::serialize(boost::json::string(text::clean_sentence(value))));
  }
  return line;
}

}  // namespace

std::string format_event(LogFormat format, std::string_view event, std::initializer_list<Journal::Field> fields) {
  return format == LogFormat::json ? as_json_members(event, fields) : as_text_line(event, fields);
}

Log::Log(LogFormat format, Level least)
    : format_(format),
      least_(least),
      pool_(std::make_shared<spdlog::details::thread_pool>(kQueuedLines, 1)),
      logger_(std::make_shared<spdlog::async_logger>("mazechase", std::make_shared<spdlog::sinks::stderr_sink_mt>(),
                                                     pool_, spdlog::async_overflow_policy::overrun_oldest)) {
  logger_->set_pattern(
      format == LogFormat::json ? R"({"time":"%Y-%m-%dT%H:%M:%S.%eZ","level":"%l",%v})" : "%Y-%m-%dT%H:%M:%S.%eZ %l %v",
      spdlog::pattern_time_type::utc);
}

// The pool's thread writes what is left and ends before the logger goes, so that only one thread tears that down.
Log::~Log() { pool_.reset(); }

void Log::write(Level level, std::string_view event, std::initializer_list<Field> fields) {
  constexpr std::array kLevels{spdlog::level::info, spdlog::level::warn, spdlog::level::err};
  if (level >= least_)
    logger_->log(kLevels[static_cast<std::size_t>(level)], "{}", format_event(format_, event, fields));
}

}  // namespace mazechase::server
