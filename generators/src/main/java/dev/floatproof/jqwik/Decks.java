package dev.floatproof.jqwik;

import java.util.Arrays;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Random;
import org.jspecify.annotations.Nullable;

/**
 * Choices that are dealt like cards: each comes once before any comes twice. A run of a thousand independent draws
 * misses a third of the cases that it meets once on average; a dealt run misses none.
 */
final class Decks {
    private final IdentityHashMap<Object, Deck> decks = new IdentityHashMap<>();

    private static final class Deck {
        final int[] cards;
        int left;

        /** The deck for the same purpose in a format with another number of choices. */
        @Nullable
        Deck other;

        Deck(int size) {
            cards = new int[size];
            Arrays.setAll(cards, card -> card);
        }
    }

    /** Returns a number below {@code size}, from the deck kept for a purpose, which goes by identity. */
    int deal(Object purpose, int size, Random random) {
        Deck deck = decks.get(purpose);
        if (deck == null) {
            deck = new Deck(size);
            decks.put(purpose, deck);
        }
        while (deck.cards.length != size) {
            deck.other = deck.other == null ? new Deck(size) : deck.other;
            deck = deck.other;
        }
        deck.left = deck.left == 0 ? size : deck.left;
        int position = random.nextInt(deck.left--);
        int card = deck.cards[position];
        deck.cards[position] = deck.cards[deck.left];
        deck.cards[deck.left] = card;
        return card;
    }

    <T> T deal(List<T> choices, Random random) {
        return choices.get(deal(choices, choices.size(), random));
    }

    /** Returns a number from 0 up to 1, in each of so many equal parts in turn. */
    double share(Object purpose, int parts, Random random) {
        return (deal(purpose, parts, random) + random.nextDouble()) / parts;
    }
}
