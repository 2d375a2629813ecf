// A stretch of a replay as an animated GIF. It is made a frame at a time, so that a screen can go on meanwhile.
#pragma once

#include "client/clip/gif_writer.hpp"
#include "client/match/replay_view.hpp"

namespace mazechase::view {

struct Clipping {
  static constexpr int kUsualSeconds = 10;
  static constexpr int kMostSeconds = 60;

  sim::Tick from;  // or earlier, if the match would end before the clip does
  int seconds = kUsualSeconds;
  Outlook outlook;
};

class ClipMaker {
 public:
  static constexpr int kWidth = 720;
  static constexpr int kHeight = 480;

  ClipMaker(std::shared_ptr<replay::Timeline> timeline, const Clipping& clipping, Settings settings, Display& display);

  // Makes one frame. Returns the file once it is whole.
  std::optional<std::string> work();
  // From 0 to 1.
  [[nodiscard]] float progress() const;

 private:
  [[nodiscard]] Image picture_at(int frame, ReplayView& view);
  void take_sample();

  std::shared_ptr<replay::Timeline> timeline_;
  Outlook outlook_;
  Settings settings_;
  Display& display_;
  std::unique_ptr<Darkroom> darkroom_;
  ReplayView view_;
  std::uint32_t ticks_;
  sim::Tick from_;
  int frames_;
  int next_frame_ = 0;
  int samples_taken_ = 0;
  std::vector<Colour> samples_;
  std::optional<GifWriter> gif_;
};

}  // namespace mazechase::view
