#include "server/http/pages/maze_sketch.hpp"

#include <fmt/format.h>

#include <boost/json.hpp>

#include <mutex>
#include "common/maze/daily.hpp"
#include "common/text/text.hpp"

namespace mazechase::server {

namespace {

boost::json::object draw_sketch(const std::string& name) {
  const std::vector<std::string> rows = text::split(maze::daily_grid(name), "\n");
  const auto is_open = [&](std::size_t x, std::size_t y) {
    return y < rows.size() && x < rows[y].size() && rows[y][x] != '#';
  };
  std::string corridors;
  std::string dots;
  for (std::size_t y = 0; y < rows.size(); ++y) {
    for (std::size_t x = 0; x < rows[y].size(); ++x) {
      if (!is_open(x, y)) continue;
      if (is_open(x + 1, y)) corridors += fmt::format("M{} {}h1", x, y);
      if (is_open(x, y + 1)) corridors += fmt::format("M{} {}v1", x, y);
      if (rows[y][x] == '.') dots += fmt::format("M{} {}h0", x, y);
    }
  }
  return {{"width", rows.front().size()}, {"height", rows.size()}, {"corridors", corridors}, {"dots", dots}};
}

}  // namespace

// The day's is kept, since generating a maze takes longer than all the rest of the front page.
boost::json::object sketch_of_daily_maze(const std::string& name) {
  static std::mutex mutex;
  static std::pair<std::string, boost::json::object> last;
  const std::scoped_lock lock(mutex);
  if (last.first != name) last = {name, draw_sketch(name)};
  return last.second;
}

}  // namespace mazechase::server
