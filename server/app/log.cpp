#include "server/app/log.hpp"

#include <array>

#include <spdlog/async.h>
#include <spdlog/sinks/stdout_sinks.h>

#include <boost/json/serialize.hpp>

#include "common/text/text.hpp"

namespace mazechase::server {
namespace {

constexpr std::size_t kQueuedLines = 1024;

std::string in_quotes(std::string_view value) {
  return boost::json::serialize(boost::json::string_view(text::clean_sentence(value)));
}

}  // namespace

std::string format_event(LogFormat format, std::string_view event, std::initializer_list<Journal::Field> fields) {
  const bool json = format == LogFormat::json;
  std::string line = json ? R"("event":)" + in_quotes(event) : std::string(event);
  for (const auto& [key, value] : fields) {
    const bool plain = !value.empty() &&
                       value.find_first_not_of("abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789.:/_-") ==
                           std::string::npos;
    line += json ? ',' + in_quotes(key) + ':' : ' ' + std::string(key) + '=';
    line += plain && !json ? std::string(value) : in_quotes(value);
  }
  return line;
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
