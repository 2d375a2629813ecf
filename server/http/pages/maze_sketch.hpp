#pragma once

#include <boost/json/object.hpp>
#include <string>

namespace mazechase::server {

// A daily maze for an SVG: its `width` and `height` in cells, and paths along its `corridors` and through its `dots`.
boost::json::object sketch_of_daily_maze(const std::string& name);

}  // namespace mazechase::server
