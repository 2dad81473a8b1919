# A tour of what a question can hold: pictures, maths, timers, true or false, and more.
# These questions are model-written and model-checked.
kind: questions
title: Maths and science
lang: en
description: Maths, physics and chemistry, with diagrams and formulas.
categories:
  # A category named after a built-in icon gets that icon.
  - name: Maths
    questions:
      # The alt text is all that a pupil with a screen reader has of the picture.
      - question: How long is side \(x\)?
        image: pictures/right-triangle.svg
        alt: A right-angled triangle. The sides that meet at the right angle are 6 cm and 8 cm. The third is x.
        answers: [7 cm, 10 cm, 12 cm, 14 cm]
        correct: 10 cm
        order: fixed
        explanation: By Pythagoras' theorem, \(x = \sqrt{6^2 + 8^2} = \sqrt{100}\).

      # Put maths in single quotes or in none: double quotes give the backslash another meaning.
      - question: 'Work out this sum: \[\frac{1}{2} + \frac{1}{3}\]'
        answers: ['\(\frac{2}{5}\)', '\(\frac{1}{6}\)', '\(\frac{5}{6}\)', '\(\frac{2}{3}\)']
        correct: '\(\frac{5}{6}\)'
        explanation: 'Write both as sixths first: \[\frac{3}{6} + \frac{2}{6} = \frac{5}{6}\]'

      # An answer that is only a picture is named by its alt text.
      - question: Which is the graph of \(y = x^2\)?
        answers:
          - image: pictures/graph-rising.svg
            alt: A straight line rising through the origin
          - image: pictures/graph-hill.svg
            alt: An arch with its top at the origin
          - image: pictures/graph-falling.svg
            alt: A straight line falling through the origin
          - image: pictures/graph-valley.svg
            alt: A U shape with its base at the origin
        correct: A U shape with its base at the origin
        explanation: A square is never negative, and \(x\) and \(-x\) have the same square.

      # Any one of the answers listed under correct counts.
      - question: The equation \(x^2 - 5x + 6 = 0\) has two solutions. Pick either one.
        answers: ['\(x = -2\)', '\(x = 1\)', '\(x = 2\)', '\(x = 3\)', '\(x = 5\)', '\(x = 6\)']
        correct: ['\(x = 2\)', '\(x = 3\)']
        explanation: It factorises as \((x - 2)(x - 3) = 0\), so one of the brackets must be zero.

      # True or false needs no list of answers.
      - question: A price that rises by 10% and then falls by 10% ends up where it began.
        correct: False
        explanation: It ends up 1% lower, because \(1.1 \times 0.9 = 0.99\).

      # The timer is in seconds.
      - question: Against the clock, what is \(25 \times 16\)?
        timer: 30
        answers: [400, 350, 416, 450]
        correct: 400
        explanation: Split the 16 into two fours, and it becomes \(100 \times 4\).

  - name: Physics
    icon: science
    questions:
      - question: What current flows in this circuit?
        image: pictures/circuit.svg
        alt: A single loop with a 12 volt supply, a 2 ohm resistor and a 4 ohm resistor, one after another.
        answers: [0.5 A, 2 A, 3 A, 9 A]
        correct: 2 A
        explanation: Resistances in series add up, so \(I = \frac{V}{R} = \frac{12}{2 + 4}\).

      - question: The beam is balanced. Ignoring its own weight, how heavy is the block on the right?
        image: pictures/seesaw.svg
        alt: A level beam with a 20 newton block 3 metres left of the pivot and another block 2 metres right of it.
        answers: [10 N, 20 N, 30 N, 60 N]
        correct: 30 N
        explanation: The moments about the pivot are equal, so \(20 \times 3 = W \times 2\).

      # An answer that points at the others needs them to stay in order.
      - question: Which of these are electromagnetic waves? Pick the fullest answer.
        answers: [Visible light, A radio wave, An X-ray, All of the above]
        correct: All of the above
        order: fixed
        explanation: They differ in wavelength, but all cross a vacuum at the same speed.

      - question: Which formula gives the kinetic energy of a mass \(m\) moving at speed \(v\)?
        answers: ['\(mv\)', '\(\frac{1}{2}mv^2\)', '\(\frac{1}{2}m^2v\)', '\(\frac{m}{v^2}\)']
        correct: '\(\frac{1}{2}mv^2\)'
        explanation: The speed is squared, so going twice as fast takes four times the energy.

      - question: Sound travels faster through water than through air.
        correct: True
        explanation: It covers about 1,500 metres a second in water, and about 340 in air.

      - question: >-
          In 1971, an astronaut standing on the Moon held out a hammer and a feather at the same height and
          let go of both at once. They reached the ground together, although on Earth the hammer would have
          landed well before the feather. Which statement explains what happened on the Moon?
        answers:
          - Gravity on the Moon is so weak that the hammer and the feather have exactly the same weight there.
          - With no air to slow them down, all falling objects gain speed at the same rate, whatever their mass.
          - The Moon's magnetic field pushes up on the metal hammer just enough to cancel out its extra weight.
          - The feather picks up an electric charge from the lunar dust, which pulls it down as fast as the hammer.
        correct: With no air to slow them down, all falling objects gain speed at the same rate, whatever their mass.
        explanation: A larger mass is pulled harder but is also harder to speed up, so \(a = \frac{mg}{m} = g\).

  # An icon may also be a picture file or an emoji.
  - name: Chemistry
    icon: pictures/flask.svg
    questions:
      - question: This atom has no overall charge. Which element is it?
        image: pictures/electron-shells.svg
        alt: A nucleus inside three shells, which hold 2, 8 and 1 electrons from the inside out.
        answers: [Lithium, Neon, Sodium, Chlorine]
        correct: Sodium
        explanation: Eleven electrons balance eleven protons, so its atomic number is 11.

      # An answer may have both text and a picture.
      - question: Which box shows the particles of a liquid?
        answers:
          - text: Box 1
            image: pictures/particles-gas.svg
            alt: A few particles, far apart and spread through the whole box
          - text: Box 2
            image: pictures/particles-solid.svg
            alt: Particles touching in neat rows, forming a block
          - text: Box 3
            image: pictures/particles-liquid.svg
            alt: Particles close together but jumbled, across the bottom of the box
        correct: Box 3
        order: fixed
        explanation: The particles stay close but slide past each other, which lets a liquid flow.

      - question: Which of these are noble gases? Pick the fullest answer.
        answers: [Helium, Argon, Nitrogen, A and B]
        correct: A and B
        order: fixed
        explanation: Helium and argon have full outer shells, so they hardly ever react.

      - question: 'Which value of \(n\) balances this equation? \[\mathrm{CH_4} + n\,\mathrm{O_2} \rightarrow \mathrm{CO_2} + 2\,\mathrm{H_2O}\]'
        timer: 45
        answers: [1, 2, 3, 4]
        correct: 2
        order: fixed
        explanation: There are four oxygen atoms on the right, and each \(\mathrm{O_2}\) supplies two.

      - question: Two of these are compounds. Pick either one.
        answers: [Water, Air, Table sugar, Copper]
        correct: [Water, Table sugar]
        explanation: Both are elements bonded in a fixed ratio; air is a mixture and copper an element.

      - question: A solution with a pH of 3 is alkaline.
        correct: False
        explanation: At room temperature, a pH below 7 is acidic and a pH above 7 is alkaline.
