//! One sort for all the lists whose speed does not matter.
//!
//! The standard sorts are compiled anew for every type and closure, at 5 kB of wasm each.

use std::cmp::Ordering;

/// Like `slice::sort`.
pub(crate) fn sort<T: Ord>(items: &mut [T]) {
    rearrange(items, sorted_places(items.len(), &|a, b| items[a].cmp(&items[b])));
}

/// Like `slice::sort_by_key`.
pub(crate) fn sort_by_key<T, K: Ord>(items: &mut [T], key: impl Fn(&T) -> K) {
    let key = |place| key(&items[place]);
    let places = sorted_places(items.len(), &|a, b| key(a).cmp(&key(b)));
    rearrange(items, places);
}

fn sorted_places(count: usize, compare: &dyn Fn(usize, usize) -> Ordering) -> Vec<usize> {
    let mut places: Vec<_> = (0..count).collect();
    places.sort_unstable_by(|&a, &b| compare(a, b).then(a.cmp(&b)));
    places
}

/// Brings the item at `sources[place]` to each place, one cycle after another.
fn rearrange<T>(items: &mut [T], mut sources: Vec<usize>) {
    for start in 0..sources.len() {
        let mut place = start;
        while sources[place] != start {
            let source = std::mem::replace(&mut sources[place], place);
            items.swap(place, source);
            place = source;
        }
        sources[place] = place;
    }
}

#[cfg(test)]
mod tests {
    #[test]
    fn sorts_as_the_standard_stable_sort_does() {
        for count in 0..100 {
            let mut ours: Vec<_> = (0..count).map(|place| ((place * place + count) % 11, -place)).collect();
            let mut standard = ours.clone();
            super::sort_by_key(&mut ours, |item| item.0);
            standard.sort_by_key(|item| item.0);
            assert_eq!(ours, standard);
            super::sort(&mut ours);
            standard.sort();
            assert_eq!(ours, standard);
        }
    }
}
