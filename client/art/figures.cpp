#include "client/art/figures.hpp"

namespace mazechase::view {
namespace {

// Positions are in radii from the figure's centre.
void draw_eyes(Canvas& canvas, const Placing& placing, Vec middle, float size, Colour white, Colour pupil) {
  const float radius = placing.size / 2;
  const Vec gaze = vec_of(placing.heading);
  for (const float side : {-0.31F, 0.31F}) {
    const Vec eye = placing.centre + (middle + Vec{side, 0} + Vec{gaze.x * 0.14F, gaze.y * 0.1F}) * radius;
    canvas.sprite({}, eye, size * radius, white);
    canvas.sprite({}, eye + gaze * (size * 0.22F * radius), size * 0.56F * radius, pupil);
  }
}

}  // namespace

void draw_runner(Canvas& canvas, const Placing& placing, sim::Seat seat, Colour colour) {
  const float radius = placing.size / 2;
  const float opacity = static_cast<float>(colour.a) / 255;
  const Colour dark = kNight.faded(opacity);
  const float step = wave(placing.stride);
  const Vec gaze = vec_of(placing.heading);
  Placing body = placing;
  body.centre.y -= std::abs(step) * 0.1F * radius;
  canvas.sprite({shapes::runner, 0, Finish::glow}, body.centre, placing.size * 1.1F, colour.faded(0.75F));
  for (const float side : {-1.F, 1.F}) {
    const Vec foot{side * (gaze.x == 0 ? 0.42F : 0.24F) + side * step * gaze.x * 0.34F,
                   0.8F + side * step * gaze.y * 0.13F};
    canvas.sprite({}, placing.centre + foot * radius, 0.48F * radius, colour.mixed(dark, 0.3F));
  }
  canvas.sprite({shapes::runner}, body.centre, placing.size, colour);
  draw_eyes(canvas, body, {0, -0.2F}, 0.54F, Colour{255, 255, 255, colour.a}, dark);
  canvas.sprite({shapes::symbol, sim::index(seat)}, body.centre + Vec{gaze.x * 0.12F, 0.46F} * radius, 0.56F * radius,
                dark.faded(0.8F));
}

void draw_holder(Canvas& canvas, Placing placing, sim::Seat seat, Colour colour, float left) {
  constexpr float kSizes = 6;  // each is painted once and kept
  const float reach = 1.55F + 0.55F * std::ceil(std::clamp(left, 0.F, 1.F) * kSizes) / kSizes;
  const int pose = static_cast<int>((placing.stride - std::floor(placing.stride)) * kBlazePoses);
  canvas.sprite({shapes::blaze, pose, Finish::glow}, placing.centre, placing.size * reach, kGold);
  canvas.sprite({shapes::blaze, pose}, placing.centre, placing.size * reach, kWhite);
  placing.size *= 1.2F;
  canvas.sprite({shapes::runner}, placing.centre, placing.size * 1.12F, kNight);
  draw_runner(canvas, placing, seat, colour);
}

void draw_crown(Canvas& canvas, const Placing& placing) {
  const Vec head = placing.centre - Vec{0, placing.size * 0.68F};
  canvas.sprite({shapes::crown}, head, placing.size * 0.72F, kNight);
  canvas.sprite({shapes::crown}, head, placing.size * 0.58F, kGold);
}

void draw_ghost(Canvas& canvas, const Placing& placing, sim::GhostKind kind, Colour colour, const GhostLook& look) {
  const int step = static_cast<int>((placing.stride - std::floor(placing.stride)) * kGhostPoses);
  const auto body = [&](Finish finish, Colour tint, float level = 1) {
    const Figure figure{shapes::ghost, static_cast<int>(kind) * kGhostPoses + step, finish};
    canvas.add(Sprite{figure, placing.centre, placing.size, tint, level});
  };
  if (look.mode == sim::GhostMode::eaten) {
    body(Finish::outline, colour.faded(0.25F));
  } else if (look.is_harmless) {
    body(Finish::outline, colour.faded(0.8F));
    return draw_eyes(canvas, placing, {0, -0.2F}, 0.28F, kDim, kDim);
  } else if (look.mode == sim::GhostMode::frightened) {
    // The blue drains away as the fright runs out.
    const Colour rim = look.blinks ? kInk : kFright.mixed(kInk, 0.3F);
    body(Finish::glow, kFright.faded(0.7F));
    body(Finish::solid, kNight.mixed(colour, 0.3F));
    body(Finish::solid, look.blinks ? kFright.mixed(kInk, 0.55F) : kFright,
         0.5F + (look.fright_left - 0.5F) / kFigureMargin);
    body(Finish::outline, rim);
    canvas.sprite({shapes::frown}, placing.centre + Vec{0, placing.size * 0.13F}, placing.size * 0.42F, kInk);
    return draw_eyes(canvas, placing, {0, -0.2F}, 0.28F, kInk, kInk);
  } else {
    body(Finish::glow, colour);
    body(Finish::solid, kNight.mixed(colour, 0.3F));  // dark within, as no runner is
    body(Finish::outline, colour.mixed(kInk, 0.2F));
  }
  draw_eyes(canvas, placing, {0, art_of(kind).eye_level}, 0.52F, kInk, kNight);
}

void draw_fruit(Canvas& canvas, Vec centre, float size, int level) {
  constexpr std::array kRinds{0xff5d5d, 0xc6e85a, 0xb07cff, 0xffab40, 0xffe066};
  const Colour rind = Colour::hex(kRinds[(level - 1) % kRinds.size()]);
  canvas.sprite({shapes::fruit, (level - 1) % kFruits, Finish::glow}, centre, size * 1.15F, rind);
  canvas.sprite({shapes::fruit, (level - 1) % kFruits}, centre, size, rind);
  canvas.sprite({shapes::leaf}, centre, size, kGood);
}

void draw_pellet(Canvas& canvas, Vec centre, float size) {
  canvas.sprite({shapes::dot, 0, Finish::glow}, centre, size * 1.7F, kGold);
  canvas.sprite({}, centre, size, kFood);
}

void draw_prize(Canvas& canvas, Vec centre, float size) {
  canvas.sprite({shapes::crown, 0, Finish::glow}, centre, size * 1.2F, kGold);
  canvas.sprite({shapes::crown}, centre, size, kGold);
}

void draw_owner(Canvas& canvas, Vec centre, float size, sim::Seat seat, Colour colour) {
  canvas.sprite({}, centre, size * 1.3F, kNight);
  canvas.sprite({shapes::symbol, sim::index(seat)}, centre, size, colour);
}

void draw_medal(Canvas& canvas, Vec centre, float size, Colour metal, std::optional<int> place) {
  canvas.sprite({}, centre, size, metal);
  if (!place) return canvas.sprite({shapes::crown}, centre, size * 0.56F, kNight.faded(0.7F));
  canvas.narrator().silently([&] {
    canvas.text(std::to_string(*place), Box::around(centre, size, size), {size * 0.66F, kNight, Align::centre, true});
  });
}

constexpr int kMostWinsAsDiscs = 5;

float width_of_wins(float size, int needed) {
  return size * (needed > kMostWinsAsDiscs ? 3 : 1.3F * static_cast<float>(needed));
}

void draw_wins(Canvas& canvas, Box& row, float size, int wins, int needed) {
  if (needed > 0) canvas.narrator().say(tr_n("{count} round won", "{count} rounds won", wins), row);
  if (needed > kMostWinsAsDiscs) {
    const Box box = row.cut_right(width_of_wins(size, needed));
    canvas.narrator().silently([&] { canvas.text(std::to_string(wins), box, {kTinyText, kGold, Align::right}); });
    return;
  }
  for (int win = needed; win > 0; --win) {
    const Vec centre = row.cut_right(size * 1.3F).centre();
    if (win <= wins) {
      canvas.sprite({}, centre, size, kGold);
    } else {
      canvas.panel(Box::around(centre, size, size), kDim.faded(0.7F), size / 2, 1);
    }
  }
}

void draw_dial(Canvas& canvas, Vec centre, float size, float share, Colour colour) {
  canvas.sprite({shapes::arc, static_cast<int>(std::ceil(std::clamp(share, 0.F, 1.F) * kArcSteps))}, centre, size,
                colour);
}

}  // namespace mazechase::view
