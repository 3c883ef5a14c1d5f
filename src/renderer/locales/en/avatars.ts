/** What each avatar is called. */
export const avatars = {
  avatar: {
    fox: 'Fox',
    owl: 'Owl',
    cat: 'Cat',
    hare: 'Hare',
    panda: 'Panda',
    crane: 'Crane',
    tiger: 'Tiger',
    otter: 'Otter',
  },
}
