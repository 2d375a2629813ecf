#include "common/protocol/setup_codec.hpp"

#include <fmt/format.h>
#include <zlib.h>

#include "common/base/input_error.hpp"
#include "common/base/ranges.hpp"
#include "common/link/codec.hpp"
#include "common/maze/built_in.hpp"
#include "common/sim/mode.hpp"
#include "common/sim/rules/catalog.hpp"
#include "common/text/text.hpp"
#include "setup.pb.h"

namespace mazechase::wire {
namespace {

constexpr std::size_t kMaxSetupBytes = std::size_t{64} * 1024;

std::string deflated(const std::string& plain) {
  uLongf size = compressBound(plain.size());
  std::string packed(size, '\0');
  if (compress2(reinterpret_cast<Bytef*>(packed.data()), &size, reinterpret_cast<const Bytef*>(plain.data()),
                plain.size(), Z_DEFAULT_COMPRESSION) != Z_OK) {
    throw std::bad_alloc();  // the only way for it to fail with a buffer of this size
  }
  packed.resize(size);
  return packed;
}

pb::MatchSetup inflated(std::string_view packed) {
  uLongf size = kMaxSetupBytes;
  std::string plain(size, '\0');
  pb::MatchSetup message;
  if (uncompress(reinterpret_cast<Bytef*>(plain.data()), &size, reinterpret_cast<const Bytef*>(packed.data()),
                 packed.size()) != Z_OK ||
      !parse(message, {plain.data(), size})) {
    throw InputError(msg("the match's setup is damaged"));
  }
  return message;
}

void check_count(std::string_view what, std::size_t count, std::size_t most) {
  if (count == 0 || count > most) throw InputError(fmt::format("a match has 1 to {} {}, not {}", most, what, count));
}

}  // namespace

std::string pack_setup(const sim::Setup& setup) {
  pb::MatchSetup message;
  message.set_engine_version(sim::kEngineVersion);
  message.set_rules(setup.rules.name);
  message.set_mode(std::string(setup.mode->traits().name));
  message.set_course(setup.course.name);
  for (const auto& maze : setup.course.mazes) {
    pb::MazeFile& file = *message.add_mazes();
    file.set_name(maze->name());
    file.set_grid(maze->text());
  }
  const sim::Rules defaults;
  for (const sim::RuleValue& rule : sim::rule_values()) {
    // Leaving defaults out lets an older program play a match that does not use a newer value.
    if (rule.in(setup.rules) == rule.in(defaults)) continue;
    pb::RuleValue& value = *message.add_values();
    value.set_name(std::string(rule.name));
    value.set_value(rule.in(setup.rules));
  }
  for (const sim::Level& level : setup.rules.levels) {
    pb::LevelRow& row = *message.add_levels();
    for (const int column : sim::to_row(level)) row.add_columns(column);
  }
  return deflated(message.SerializeAsString());
}

sim::Setup unpack_setup(std::string_view packed) {
  const pb::MatchSetup message = inflated(packed);
  check_engine_version(message.engine_version());
  check_count("mazes", message.mazes_size(), sim::kMaxCourseMazes);
  check_count("levels", message.levels_size(), sim::kMaxLevels);

  sim::Setup setup;
  setup.mode = &sim::mode_named(text::clean_name(message.mode()));
  setup.rules.name = text::clean_name(message.rules(), "custom");
  for (const pb::RuleValue& value : message.values()) {
    sim::set_rule(setup.rules, text::clean_sentence(value.name()), value.value());
  }
  for (const pb::LevelRow& row : message.levels()) {
    setup.rules.levels.push_back(
        sim::level_from_row(std::vector<std::int64_t>(row.columns().begin(), row.columns().end())));
  }
  setup.course.name = text::clean_name(message.course(), "custom");
  for (const pb::MazeFile& file : message.mazes()) {
    maze::extend(setup.course, maze::share_maze(text::clean_name(file.name(), "custom"), file.grid()));
  }
  return setup;
}

SetupNames names_in_setup(std::string_view packed) {
  const pb::MatchSetup message = inflated(packed);
  return {text::clean_name(message.rules()), text::clean_name(message.mode()), text::clean_name(message.course())};
}

void check_engine_version(std::int64_t version) {
  if (version >= 1 && version <= sim::kEngineVersion) return;
  throw InputError(msg("this match needs engine version {needed}, and this mazechase has version {own}", version,
                       sim::kEngineVersion));
}

}  // namespace mazechase::wire
