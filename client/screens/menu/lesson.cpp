// The first minute: a small maze, one slow ghost, and one thing to do at a time.
#include <fmt/format.h>

#include "client/match/board/effects.hpp"
#include "client/screens/screens.hpp"
#include "client/session/steering.hpp"
#include "client/shell/frames.hpp"
#include "common/maze/reader.hpp"
#include "common/sim/rules/catalog.hpp"
#include "common/sim/step.hpp"

namespace mazechase::view {
namespace {

constexpr std::string_view kMaze = R"(
###############
#o...........o#
#.#.#######.#.#
#.#.#CAFD_#.#.#
#.#.###-###.#.#
#.............#
#.###.###.###.#
#o.....P.....o#
###############
)";

constexpr std::uint32_t kDotsToEat = 10;
constexpr int kTicksToDodge = 7 * sim::kTicksPerSecond;
constexpr sim::Seat kPupil{};

enum class Step : std::uint8_t { steer, dodge, pellet, bite, done };

std::shared_ptr<const sim::Setup> gentle_setup() {
  sim::Rules rules = sim::rule_set_named(sim::kDefaultRules).rules;
  sim::Level level = rules.levels.front();
  level.ghost_speed = 50;
  level.ghost_speed_frightened = 30;
  level.fright_ticks = 9 * sim::kTicksPerSecond;
  level.fruit_points = level.rage1_dots = level.rage2_dots = 0;
  level.waves = {1};
  rules.levels = {level};
  rules.interlude_ticks = sim::kTicksPerSecond;
  sim::Course course{"lesson", {maze::read_maze_or_throw("lesson", kMaze)}};
  return std::make_shared<sim::Setup>(sim::Setup{rules, &sim::mode_named(sim::kDefaultMode), std::move(course)});
}

class Lesson final : public Screen {
 public:
  explicit Lesson(std::unique_ptr<Screen> next) : next_(std::move(next)) {
    stage_board();
    before_ = state_;
  }

 private:
  void update(const Frame& frame) override {
    frame.settings.was_taught = true;
    play(frame);
  }

  void run(Pass& pass) override {
    constexpr Vec kLessonSize{760, 640};
    constexpr float kWordsHeight = 110;  // fixed, so that the board stays put from step to step
    Ui& ui = pass.ui;
    pass.status.pace = Pace::full;
    if (const auto steer = Steering(1, pass.display.pads()).of(pass.event, pass.gesture, pass.settings.keys)) {
      inputs_.presses[kPupil] = steer->direction;
      has_begun_ = true;
    }
    const auto go_on = [&] { pass.replace_with(std::move(next_)); };
    const Element words = drawing({200, kWordsHeight}, [&](Box box) {
      const auto [heading, advice] = instruction(pass);
      pass.canvas.narrator().announce(heading);
      pass.canvas.paragraph(heading, box.cut_top(box.h * 0.45F), {title_size(pass.canvas), kGold, Align::centre});
      pass.canvas.paragraph(advice, box, {kNoteText, kInk, Align::centre});
    });
    const Element board = growing(drawing({200, 100}, [&](Box box) { draw(pass, box); }));
    const Element button = centred(ui.button({"go on", go_on}, step_ != Step::done ? tr("Skip")
                                                               : next_             ? tr("Play")
                                                                                   : tr("Done")),
                                   260);
    ui.enter("lesson");
    ui.show(pass.canvas.form() == Form::flat ? row({column({growing(words), button}), board})
                                             : column({words, board, button}),
            page_area(pass.canvas, kLessonSize));
    if (pass.event.is_back()) go_on();
  }

  [[nodiscard]] std::pair<std::string, std::string> instruction(const Pass& pass) const {
    const std::string keys = Steering(1, pass.display.pads()).describe(0, pass.settings.keys, pass.display);
    switch (step_) {
      case Step::steer:
        return {tr("Eat ten dots"), tr("Steer with {keys}. Turn early: it waits for the corner.", keys)};
      case Step::dodge: return {tr("Keep away from the ghost"), tr("One touch, and you fall.")};
      case Step::pellet: return {tr("Eat a big pellet"), tr("There is one in each corner.")};
      case Step::bite: return {tr("Now catch the ghost"), tr("While you blaze, it is blue, and you can eat it.")};
      case Step::done: break;
    }
    return {tr("That is all of it"), tr("Every game here is made of dots, ghosts and pellets.")};
  }

  void play(const Frame& frame) {
    const double elapsed = std::clamp(frame.seconds() - std::exchange(last_run_, frame.seconds()), 0.0, 0.1);
    if (has_begun_) ticks_ += elapsed * sim::kTicksPerSecond;
    while (ticks_ > state_.tick.count) {
      before_ = state_;
      sim::step(state_, *setup_, std::exchange(inputs_, {}), &events_);
      sim::keep_recent(events_, state_.tick);
      ++ticks_in_step_;
      if (const Step next = next_step(); next != step_) {
        if (next > step_) frame.commands.cues.push_back(next == Step::done ? Cue::cleared : Cue::go);
        step_ = next;
        ticks_in_step_ = 0;
      }
      stage_board();
    }
  }

  [[nodiscard]] Step next_step() const {
    const sim::Player& pupil = state_.players[kPupil];
    switch (step_) {
      case Step::steer: return pupil.score >= kDotsToEat * setup_->rules.dot_points ? Step::dodge : step_;
      case Step::dodge: return ticks_in_step_ >= kTicksToDodge ? Step::pellet : step_;
      case Step::pellet: return pupil.power.running() ? Step::bite : step_;
      case Step::bite:
        if (state_.ghosts[0].mode == sim::GhostMode::eaten) return Step::done;
        return pupil.power.running() ? step_ : Step::pellet;
      case Step::done: break;
    }
    return step_;
  }

  // Only what the step is about is on the board, and the pupil can neither lose nor run out of dots.
  void stage_board() {
    const sim::Maze& maze = *setup_->maze_at(1);
    state_.lives = 3;
    state_.ghost_count = step_ == Step::steer || step_ == Step::done ? 0 : 1;
    if (state_.food.count() < static_cast<int>(kDotsToEat)) state_.food = maze.food();
    maze.food().for_each([&](int cell) {
      if (maze.is_pellet(maze.cell_at(cell)) && state_.food.has(cell) != (step_ == Step::pellet))
        state_.food.flip(cell);
    });
  }

  void draw(Pass& pass, Box area) {
    const double seconds = ticks_ / sim::kTicksPerSecond;
    const client::Picture picture{setup_,
                                  {.stage = wire::Stage::playing, .state = state_},
                                  client::between(*setup_, before_, state_, ticks_ - before_.tick.count),
                                  events_};
    const Cast cast{.own = sim::SeatSet::only(kPupil)};
    const BoardPlace place(picture.maze(), area, pass.canvas.scale());
    effects_.observe(picture, cast, seconds, pass.commands.cues);
    draw_board(pass.canvas, place, picture, cast, pass.settings, {.seconds = seconds});
    effects_.draw(pass.canvas, place, pass.settings.palette(), seconds, pass.settings.is_calm());
  }

  std::unique_ptr<Screen> next_;
  std::shared_ptr<const sim::Setup> setup_ = gentle_setup();
  sim::State state_ = sim::opening(*setup_, sim::SeatSet::only(kPupil));
  sim::State before_;
  sim::Inputs inputs_;
  sim::Events events_;
  Effects effects_;
  Step step_ = Step::steer;
  int ticks_in_step_ = 0;
  bool has_begun_ = false;  // nothing moves until the first press
  double ticks_ = 0;
  double last_run_ = 0;
};

}  // namespace

std::unique_ptr<Screen> lesson_screen(std::unique_ptr<Screen> next) {
  return std::make_unique<Lesson>(std::move(next));
}

}  // namespace mazechase::view
