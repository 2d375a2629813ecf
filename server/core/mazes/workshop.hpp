// Preparing a maze that a player has sent. The largest takes as long as many ticks, so it is not done between two.
#pragma once

#include <atomic>
#include <map>
#include <memory>
#include <string>

#include "common/sim/maze.hpp"

namespace mazechase::server {

// All that the tick's thread and the workshop's share. The first reads the outcome only once it is done.
class MazeOrder {
 public:
  struct Outcome {
    std::shared_ptr<const sim::Maze> maze;
    std::string failure;                            // why there is none
    std::map<std::string, std::string> objections;  // by each rule set that cannot be played on it
  };

  MazeOrder(std::string name, std::string file) : name_(std::move(name)), file_(std::move(file)) {}

  void carry_out();
  // Null until it has been carried out.
  [[nodiscard]] const Outcome* outcome() const { return is_done_ ? &outcome_ : nullptr; }

 private:
  std::string name_;
  std::string file_;
  Outcome outcome_;
  std::atomic<bool> is_done_ = false;
};

// Carries out orders in its own time. One that nobody holds any longer is skipped.
class Workshop {
 public:
  virtual ~Workshop() = default;
  // False if too many are waiting.
  virtual bool take(std::weak_ptr<MazeOrder> order) = 0;
};

}  // namespace mazechase::server
