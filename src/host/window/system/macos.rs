//! macOS, where minifb's handle is an `NSWindow`. The mouse is polled, as minifb offers it.

use std::sync::mpsc::Receiver;
use std::time::Duration;

use anyhow::{Context, Result};
use minifb::{MouseButton, MouseMode};
use objc2::MainThreadMarker;
use objc2::rc::Retained;
use objc2_app_kit::{NSEvent, NSScreen, NSWindow, NSWindowCollectionBehavior, NSWindowStyleMask};
use objc2_foundation::NSSize;

use super::{Area, Button, Canvas, Report, SMALLEST, Size, System};

/// There is no event to wait on, and a click that is shorter than this may be missed.
const POLL: Duration = Duration::from_millis(4);

pub struct NativeWindow {
    window: minifb::Window,
    cocoa: Retained<NSWindow>,
    keys: Receiver<Report>,
    /// The rest of what minifb's updates have brought.
    waiting: Vec<Report>,
    room: Size,
    point: (i32, i32),
    buttons: [bool; 3],
    has_focus: bool,
    has_painted: bool,
}

impl System for NativeWindow {
    fn open(title: &str, choose_size: impl FnOnce(Size) -> Size) -> Result<Self> {
        let main_thread = MainThreadMarker::new().context("this is not the main thread")?;
        let free = NSScreen::mainScreen(main_thread).context("no display")?.visibleFrame().size;
        let room = super::inside_frame((free.width as usize, free.height as usize));
        let (window, _, keys) = super::open_minifb(title, choose_size(room))?;
        // SAFETY: the handle points to minifb's subclass of `NSWindow`, which is alive.
        #[allow(unsafe_code)]
        let cocoa = unsafe { Retained::retain(window.get_window_handle().cast::<NSWindow>()) };
        let cocoa = cocoa.context("minifb gave no window")?;
        cocoa.setMinSize(NSSize::new(SMALLEST.0 as f64, SMALLEST.1 as f64));
        cocoa.setCollectionBehavior(NSWindowCollectionBehavior::FullScreenPrimary);
        Ok(Self {
            window,
            cocoa,
            keys,
            waiting: Vec::new(),
            room,
            point: (0, 0),
            buttons: [false; 3],
            has_focus: false,
            has_painted: false,
        })
    }

    fn minifb(&mut self) -> &mut minifb::Window {
        &mut self.window
    }

    fn room(&self) -> Size {
        self.room
    }

    fn wait(&mut self, longest: Duration) -> Result<bool> {
        std::thread::sleep(longest.min(POLL));
        Ok(true)
    }

    fn reports(&mut self) -> Result<Vec<Report>> {
        self.window.update();
        self.gather();
        Ok(std::mem::take(&mut self.waiting))
    }

    fn paint(&mut self, canvas: &Canvas, _parts: &[Area]) -> Result<()> {
        let (width, height) = canvas.layout().window;
        self.window.update_with_buffer(canvas.pixels(), width, height)?;
        // minifb shows nothing of the first picture that it is given.
        if !std::mem::replace(&mut self.has_painted, true) {
            self.waiting.push(Report::Exposed);
        }
        self.gather();
        Ok(())
    }

    /// minifb hears only of the sizes that a user gives, so the window is left as it is.
    fn resize(&mut self, _size: Size) -> Result<()> {
        Ok(())
    }

    fn toggle_full_screen(&mut self) -> Result<()> {
        self.cocoa.toggleFullScreen(None);
        Ok(())
    }

    fn is_full_screen(&self) -> bool {
        self.cocoa.styleMask().contains(NSWindowStyleMask::FullScreen)
    }
}

impl NativeWindow {
    /// Notes what an update brought, before the next one wipes it.
    fn gather(&mut self) {
        const MIDDLE_BUTTON: usize = 1 << 2;
        self.waiting.extend(self.keys.try_iter());
        // minifb's own idea of the focus never changes.
        if std::mem::replace(&mut self.has_focus, self.cocoa.isKeyWindow()) && !self.has_focus {
            self.waiting.push(Report::FocusLost);
        }
        let point = self.window.get_unscaled_mouse_pos(MouseMode::Pass);
        let point = point.map_or(self.point, |(x, y)| (x as i32, y as i32));
        if std::mem::replace(&mut self.point, point) != point {
            self.waiting.push(Report::Move(point));
        }
        let buttons = [
            (Button::Left, self.window.get_mouse_down(MouseButton::Left)),
            (Button::Right, self.window.get_mouse_down(MouseButton::Right)),
            (Button::Middle, self.has_focus && NSEvent::pressedMouseButtons() & MIDDLE_BUTTON != 0),
        ];
        for (was_down, (button, down)) in self.buttons.iter_mut().zip(buttons) {
            if std::mem::replace(was_down, down) != down {
                self.waiting.push(Report::Button { button, down, point });
            }
        }
        // A slow notch of a wheel is 0.1, and a touchpad gives a stream of fractions.
        if let Some((_, turn)) = self.window.get_scroll_wheel() {
            let is_one_notch = (turn.abs() - 0.1).abs() < 0.001;
            self.waiting.push(Report::Wheel(if is_one_notch { turn.signum() } else { turn / 3.0 }));
        }
    }
}
