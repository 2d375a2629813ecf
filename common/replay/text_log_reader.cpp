#include <algorithm>
#include <limits>
#include <map>

#include "common/base/ranges.hpp"
#include "common/base/sorting.hpp"
#include "common/maze/built_in.hpp"
#include "common/maze/reader.hpp"
#include "common/protocol/setup_codec.hpp"
#include "common/replay/log_line.hpp"
#include "common/replay/text_log.hpp"
#include "common/sim/mode.hpp"
#include "common/sim/rules/catalog.hpp"

namespace mazechase::replay {
namespace {

constexpr std::int64_t kAnyNumber = std::numeric_limits<std::int32_t>::max();

// Part of the format, since stored logs rely on it. It does not follow the modes' defaults.
std::string_view rules_of_a_log_without_any(const sim::Mode& mode) {
  const std::string_view name = mode.traits().name;
  return name == "coop" || name == "versus" || name == "hunt" ? "arcade" : "party";
}

// Lines may come in any order, so it gathers them all before it builds the match.
class LogReader {
 public:
  explicit LogReader(const CourseLoader& load_course) : load_course_(load_course) {
    recording_.setup.mode = &sim::mode_named(sim::kDefaultMode);
    recording_.seats = sim::SeatSet::first(1);
    recording_.length = sim::kLastTick;
  }

  // The line to blame if read() throws.
  [[nodiscard]] int line_number() const { return line_number_; }

  Recording read(std::string_view text) {
    bool empty = true;
    while (!text.empty()) {
      const std::size_t end = std::min(text.find('\n'), text.size());
      LogLine line(text.substr(0, end));
      text.remove_prefix(std::min(end + 1, text.size()));
      ++line_number_;
      if (line.at_end()) continue;
      empty = false;
      line.at_number() ? read_event(line) : read_setting(line);
      line.expect_end();
    }
    line_number_ = 1;
    if (empty) throw InputError("the log is empty");
    check_seats();
    build_rules();
    build_course();
    // Sorting takes half as much memory again, and a log that a program wrote is in order.
    const auto is_earlier = [](const Event& one, const Event& other) { return one.tick < other.tick; };
    std::deque<Event>& events = recording_.events;
    if (!std::is_sorted(events.begin(), events.end(), is_earlier))
      std::stable_sort(events.begin(), events.end(), is_earlier);
    sort_stably(recording_.names, std::less<>(), &Naming::tick);
    return std::move(recording_);
  }

 private:
  struct Grid {
    int line = 0;
    std::string name;
    std::string text;
    std::vector<int> row_lines;
  };

  void read_event(LogLine& line) {
    Event event{line.tick(1), line.seat()};
    const std::string action = line.word("the action");
    const auto* const known = ranges::find(kActionWords, action);
    if (known == kActionWords.end()) {
      throw InputError(fmt::format("'{}' is no action; use up, down, left, right, join or leave", action));
    }
    event.action = static_cast<Action>(known - kActionWords.begin() + 1);
    if (event.action == Action::join) joining_.add(event.seat);
    if (first_line_of_[event.seat] == 0) first_line_of_[event.seat] = line_number_;
    recording_.events.push_back(event);
  }

  void read_setting(LogLine& line) {
    const std::string key = line.word({});
    if (key == "rule") return read_rule(line);
    if (key == "level") return read_level(line);
    if (key == "grid" || key == "row") return read_grid(key, line);
    if (key == "name" || key == "bot") {
      if (recording_.names.size() == kMaxNames) throw InputError(fmt::format("there are over {} names", kMaxNames));
      return recording_.names.push_back({line.tick(0), line.seat(), text::clean_name(line.raw_rest()), key == "bot"});
    }
    if (key == "rules") {
      rules_name_ = text::clean_name(text::lower_case(line.phrase("the rule set")));
    } else if (key == "mode") {
      recording_.setup.mode = &sim::mode_named(line.word("the mode"));
    } else if (key == "maze") {
      maze_name_ = line.phrase("the maze");
    } else if (key == "players") {
      recording_.seats = sim::SeatSet::first(static_cast<int>(line.number("players", 1, sim::kMaxSeats)));
    } else if (key == "seats") {
      recording_.seats = sim::SeatSet::only(line.seat());
      while (!line.at_end()) recording_.seats.add(line.seat());
    } else if (key == "ticks") {
      recording_.length = {static_cast<std::uint32_t>(line.number("ticks", 0, sim::kLastTick.count))};
    } else if (key == "engine") {
      wire::check_engine_version(line.number("the engine version", 0, kAnyNumber));
    } else if (key == "room") {
      recording_.room = text::clean_name(line.raw_rest());
    } else if (key == "started") {
      recording_.started = line.number("the start time", 0, std::numeric_limits<std::int64_t>::max());
    } else {
      throw InputError(
          fmt::format("'{}' is neither a setting nor a tick; a comment starts with ;", text::clean_name(key)));
    }
    given_once(key == "seats" ? "players" : key);
  }

  void given_once(const std::string& key) {
    const auto [earlier, is_new] = line_of_.emplace(key, line_number_);
    if (!is_new) throw InputError(fmt::format("{} was already given on line {}", key, earlier->second));
  }

  void read_rule(LogLine& line) {
    const std::string name = line.word("the rule value's name");
    const std::int64_t value = line.number(name, -kAnyNumber, kAnyNumber);
    sim::Rules trial;
    sim::set_rule(trial, name, value);
    given_once("rule " + name);
    values_[name] = value;
  }

  void read_level(LogLine& line) {
    std::vector<std::int64_t> row;
    while (!line.at_end() && row.size() <= sim::kLevelColumns)
      row.push_back(line.number("a level's value", 0, kAnyNumber));
    if (levels_.size() == sim::kMaxLevels) throw InputError(fmt::format("there are over {} levels", sim::kMaxLevels));
    levels_.push_back(sim::level_from_row(row));
  }

  void read_grid(std::string_view key, LogLine& line) {
    if (key == "grid") {
      if (grids_.size() == sim::kMaxCourseMazes)
        throw InputError(fmt::format("there are over {} grids", grids_.size()));
      return grids_.push_back({line_number_, text::clean_name(line.raw_rest(), "custom"), {}, {}});
    }
    if (grids_.empty()) throw InputError("a row needs a grid line above it");
    Grid& grid = grids_.back();
    grid.text += std::string(line.phrase("the row")) + '\n';
    grid.row_lines.push_back(line_number_);
    if (grid.text.size() > maze::kMaxMazeFileBytes) throw InputError("this grid is larger than a maze can be");
  }

  void check_seats() {
    for (const sim::Seat seat : sim::kAllSeats - recording_.seats - joining_) {
      if (first_line_of_[seat] == 0) continue;
      line_number_ = first_line_of_[seat];
      throw InputError(
          fmt::format("seat {} is not among the players and never joins (seats count from 0)", sim::index(seat)));
    }
  }

  // A log with levels of its own leans on no built-in rule set, which may be tuned later.
  void build_rules() {
    sim::Rules& rules = recording_.setup.rules;
    if (!line_of_.contains("rules")) rules_name_ = rules_of_a_log_without_any(*recording_.setup.mode);
    line_number_ = line_of_["rules"];
    if (levels_.empty()) {
      rules = sim::rule_set_named(rules_name_).rules;
    } else {
      rules.name = rules_name_;
      rules.levels = levels_;
    }
    for (const auto& [name, value] : values_) sim::set_rule(rules, name, value);
  }

  void build_course() {
    sim::Setup& setup = recording_.setup;
    if (grids_.empty()) {
      if (maze_name_.empty() && ranges::count(sim::rule_set_names(), rules_name_) == 0)
        throw InputError("rules of your own need a maze line too");
      if (maze_name_.empty()) maze_name_ = sim::rule_set_named(rules_name_).default_course;
      line_number_ = line_of_["maze"];
      setup.course = load_course_(maze_name_, setup.rules);
      return;
    }
    setup.course.name = text::clean_name(maze_name_, grids_.front().name);
    for (const Grid& grid : grids_) {
      const maze::MazeReading reading = maze::read_maze(grid.name, grid.text);
      if (!reading.maze) {
        const maze::MazeProblem& problem = reading.problems.front();
        line_number_ = grid.row_lines.empty() ? grid.line : grid.row_lines[problem.line - 1];
        throw InputError(fmt::format("column {} of the grid: {}", problem.column, problem.cause.english()));
      }
      line_number_ = grid.line;
      maze::extend(setup.course, reading.maze);
    }
  }

  const CourseLoader& load_course_;
  Recording recording_;
  int line_number_ = 0;
  std::map<std::string, int> line_of_;
  sim::PerSeat<int> first_line_of_{};
  sim::SeatSet joining_;
  std::string rules_name_;
  std::string maze_name_;
  std::map<std::string, std::int64_t> values_;
  std::vector<sim::Level> levels_;
  std::vector<Grid> grids_;
};

}  // namespace

Recording read_text_log(std::string_view text, std::string_view file, const CourseLoader& load_course) {
  LogReader reader(load_course);
  try {
    return reader.read(text);
  } catch (const InputError& error) {
    throw InputError(fmt::format("{}:{}: error: {}", file, reader.line_number(), text::clean_sentence(error.what())));
  }
}

}  // namespace mazechase::replay
