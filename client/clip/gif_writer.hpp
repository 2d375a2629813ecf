// An animated GIF that loops, through giflib. All frames share one palette, and each holds only what has changed.
#pragma once

#include <memory>
#include <span>
#include <string>

#include "client/ui/drawing/raster.hpp"

struct GifFileType;

namespace mazechase::view {

class GifWriter {
 public:
  // The palette is chosen to suit `samples`.
  GifWriter(int width, int height, std::span<const Colour> samples);
  GifWriter(const GifWriter&) = delete;
  GifWriter& operator=(const GifWriter&) = delete;

  void add(const Image& frame, int hundredths);
  [[nodiscard]] std::size_t size() const { return bytes_.size(); }
  // Nothing more can be added.
  std::string finish();

 private:
  struct Closer {
    void operator()(GifFileType* file) const;
  };

  std::uint8_t nearest_to(Colour colour);

  int width_;
  std::vector<Colour> palette_;
  std::vector<std::uint8_t> nearest_;  // by a colour's upper bits, once it has been met
  std::vector<std::uint8_t> shown_;
  std::string bytes_;
  std::unique_ptr<GifFileType, Closer> file_;
};

}  // namespace mazechase::view
