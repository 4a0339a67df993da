- part: hw5 1a
  style: terse, quotes the conditioning formula from lecture
  answer: |
    $\mathrm{Cov}(Y_x,Y_z) = \rho\sqrt{s}\sqrt{s} = \rho s$, so
    $$\begin{pmatrix} Y_x \\ Y_z \end{pmatrix} \sim N\left(0, \begin{pmatrix} s & \rho s \\ \rho s & s \end{pmatrix}\right)$$
    By the conditioning formula from lecture the conditional is Gaussian with

    mean $= K_* K^{-1} y = \rho s \cdot \frac{1}{s} \cdot y = \rho y$

    var $= K_{**} - K_* K^{-1} K_*^T = s - \frac{\rho^2 s^2}{s} = s(1-\rho^2)$

    So $Y_x \mid Y_z = y \sim N(\rho y, s(1-\rho^2))$.

    $\rho = 1$: variance is 0, we predict $y$ with certainty. $\rho \to 0$: back to the prior $N(0,s)$, the observation tells us nothing.
  right: |-
    s - \frac{\rho^2 s^2}{s}
  wrong: |-
    s - \frac{\rho s^2}{s}

- part: hw5 1a
  style: non-native speaker, divides densities and completes the square
  answer: |
    I call $u$ the value of $Y_x$. The covariance is $\rho s$, so the covariance matrix have determinant $s^2(1-\rho^2)$. For $|\rho|<1$ the joint density is
    $$f(u,y) = \frac{1}{2\pi s\sqrt{1-\rho^2}} \exp\left(-\frac{u^2 - 2\rho u y + y^2}{2s(1-\rho^2)}\right)$$
    and the marginal of $Y_z$ is $f(y) = \frac{1}{\sqrt{2\pi s}} \exp\left(-\frac{y^2}{2s}\right)$.

    Now we make the complete square in the numerator:
    $$u^2 - 2\rho u y + y^2 = (u-\rho y)^2 + (1-\rho^2)y^2$$
    The second term gives exactly the exponential of the marginal, so it is simplified when we divide:
    $$f(u \mid y) = \frac{f(u,y)}{f(y)} = \frac{1}{\sqrt{2\pi s(1-\rho^2)}} \exp\left(-\frac{(u-\rho y)^2}{2s(1-\rho^2)}\right)$$
    We recognize a gaussian, thus $Y_x \mid Y_z=y \sim N(\rho y,\ s(1-\rho^2))$.

    For $\rho = 1$ the density not exists, but we take the limit: the mean is $y$ and the variance is zero. It means the two labels are equal and the prediction is perfect. When $\rho \to 0$ we obtain $N(0,s)$, same as before to observe. So the observation is not useful and we predict 0.
  right: |-
    (u-\rho y)^2 + (1-\rho^2)y^2
  wrong: |-
    (u-\rho y)^2 + (1+\rho^2)y^2

- part: hw5 1a
  style: pasted from a chat assistant, bold steps and bullets
  answer: |
    **Step 1: Set up the joint distribution.**

    By the definition of correlation,
    $$\rho = \frac{\mathrm{Cov}(Y_x, Y_z)}{\sqrt{s}\,\sqrt{s}} \quad\Longrightarrow\quad \mathrm{Cov}(Y_x, Y_z) = \rho s.$$
    The pair is therefore jointly Gaussian with $\mu_1 = \mu_2 = 0$, $\Sigma_{11} = \Sigma_{22} = s$, and $\Sigma_{12} = \Sigma_{21} = \rho s$.

    **Step 2: Apply the Gaussian conditioning identity.**

    Conditioning a joint Gaussian yields another Gaussian, with
    $$
    \begin{aligned}
    \mathrm{E}[Y_x \mid Y_z = y] &= \mu_1 + \Sigma_{12}\Sigma_{22}^{-1}(y - \mu_2) \\
    &= 0 + (\rho s)\, s^{-1} (y - 0) \\
    &= \rho y, \\
    \mathrm{Var}(Y_x \mid Y_z = y) &= \Sigma_{11} - \Sigma_{12}\Sigma_{22}^{-1}\Sigma_{21} \\
    &= s - (\rho s)\, s^{-1} (\rho s) \\
    &= s(1 - \rho^2).
    \end{aligned}
    $$

    $$\boxed{Y_x \mid Y_z = y \;\sim\; N\big(\rho y,\; s(1-\rho^2)\big)}$$

    **Step 3: Interpret the result.**

    - **Perfect correlation ($\rho = 1$):** The distribution collapses to a point mass at $y$. Observing one label determines the other exactly.
    - **Vanishing correlation ($\rho \to 0$):** The distribution tends to the prior $N(0, s)$. The observation carries no information, so we predict 0 with the full prior uncertainty.
  right: |-
    0 + (\rho s)\, s^{-1} (y - 0)
  wrong: |-
    0 + (\rho s)\, s\, (y - 0)

- part: hw5 1a
  style: wordy, independent residual trick
  answer: |
    I can never remember the block matrix formula, so instead I split $Y_x$ into a part explained by $Y_z$ and a leftover. Let $\epsilon = Y_x - \rho Y_z$. It is a linear combination of jointly Gaussian zero-mean variables, so it has mean zero and is jointly Gaussian with $Y_z$. The covariance of the two labels is $\rho s$ (correlation times both standard deviations), so
    $$\mathrm{Cov}(\epsilon, Y_z) = \mathrm{Cov}(Y_x, Y_z) - \rho\,\mathrm{Var}(Y_z) = \rho s - \rho s = 0.$$
    For jointly Gaussian variables uncorrelated means independent, so seeing $Y_z$ doesn't change the distribution of the leftover at all. Its variance is
    $$\mathrm{Var}(\epsilon) = \mathrm{Var}(Y_x) - 2\rho\,\mathrm{Cov}(Y_x,Y_z) + \rho^2\,\mathrm{Var}(Y_z) = s - 2\rho^2 s + \rho^2 s = (1-\rho^2)s.$$
    Once we are told $Y_z = y$ we have $Y_x = \rho y + \epsilon$, a constant plus that same Gaussian, so the conditional distribution is $N(\rho y, (1-\rho^2)s)$.

    If $\rho = 1$ there is no leftover, so $Y_x$ has to be $y$ and we can just copy the observed label with no uncertainty. As $\rho \to 0$ it is all leftover: the mean shrinks to 0 and the variance grows to $s$, which is what we believed before seeing any data, so the observation doesn't help.
  right: |-
    s - 2\rho^2 s + \rho^2 s
  wrong: |-
    s - \rho^2 s + \rho^2 s

- part: hw5 1c
  style: numbered steps, matrix formula for the mean
  answer: |
    1. $\mathrm{Var}(Y_x) = k_s(x,x) = k(x,x) + k(-x,x)$
    2. $\mathrm{Var}(Y_{-x}) = k_s(-x,-x) = k(-x,-x) + k(x,-x)$
    3. $\mathrm{Cov}(Y_x,Y_{-x}) = k_s(x,-x) = k(x,-x) + k(-x,-x)$
    4. The assumption with $z=-x$ gives $k(-x,-x) = k(x,x)$, and symmetry gives $k(x,-x) = k(-x,x)$. So 1, 2 and 3 are all the same number, call it $v$ (positive, or the correlation isn't defined).
    5. $\mathrm{Corr}(Y_x,Y_{-x}) = \frac{v}{\sqrt{v}\sqrt{v}} = 1$.
    6. The predictive mean is $m(x) = \sum_i \alpha_i k_s(x,x_i)$ with $\alpha = K^{-1}y$, which doesn't depend on $x$. Since $k_s(-x,x_i) = k(-x,x_i) + k(x,x_i) = k_s(x,x_i)$, we get $m(-x) = m(x)$.

    So the predictive mean is an even function (mirror symmetric about 0).
  right: |-
    k_s(x,-x) = k(x,-x) + k(-x,-x)
  wrong: |-
    k_s(x,-x) = k(x,-x) + k(-x,x)

- part: hw5 1c
  style: terse, names two constants, uses 1a
  answer: |
    Let $a = k(x,x) = k(-x,-x)$ (by the assumption) and $b = k(x,-x) = k(-x,x)$ (symmetry).

    $$\mathrm{Corr}(Y_x,Y_{-x}) = \frac{k_s(x,-x)}{\sqrt{k_s(x,x)\,k_s(-x,-x)}} = \frac{b+a}{\sqrt{(a+b)(a+b)}} = 1$$

    as $a+b$ is a variance, so positive. Same variance and $\rho=1$, so by 1a $Y_{-x} = Y_x$ whatever data we see. Hence $m(-x)=m(x)$, the mean is even.
  right: |-
    \sqrt{k_s(x,x)\,k_s(-x,-x)}
  wrong: |-
    k_s(x,x)\,k_s(-x,-x)

- part: hw5 1c
  style: wordy, shows the difference has variance zero
  answer: |
    My idea is to show something stronger, that the two labels are actually the same random variable. First notice that $k_s$ doesn't care about the sign of its first argument, because flipping it only swaps the two terms:
    $$k_s(-x,z) = k(-x,z) + k(x,z) = k_s(x,z).$$
    We are told $k_s$ is a kernel under the assumption, so it is symmetric, and so it doesn't care about the sign of the second argument either. That means $k_s(x,x)$, $k_s(x,-x)$ and $k_s(-x,-x)$ are all equal. Now look at the difference of the labels:
    $$\mathrm{Var}(Y_x - Y_{-x}) = k_s(x,x) + k_s(-x,-x) - 2k_s(x,-x) = 0.$$
    The difference also has mean 0 since the GP is zero-mean, so $Y_{-x} = Y_x$ with probability 1. Then (assuming the variance isn't zero)
    $$\mathrm{Corr}(Y_x,Y_{-x}) = \frac{\mathrm{Cov}(Y_x,Y_x)}{\mathrm{Var}(Y_x)} = 1.$$

    Something that holds with probability 1 still holds after conditioning on the training data, so $m(x) = \mathrm{E}[Y_x \mid \text{data}] = \mathrm{E}[Y_{-x} \mid \text{data}] = m(-x)$. In other words the plot of the predictive mean is symmetric about the vertical axis, even if all the training points are on one side. Each point acts like it has a mirror twin.
  right: |-
    - 2k_s(x,-x) = 0
  wrong: |-
    + 2k_s(x,-x) = 0

- part: hw5 1c
  style: non-native speaker, aligned chains with reasons, vector notation
  answer: |
    We need show covariance and both variances are same.

    $$\begin{aligned}
    \mathrm{Cov}[Y_x, Y_{-x}] &= k(x,-x) + k(-x,-x) && \text{definition of } k_s \\
    &= k(x,-x) + k(x,x) && \text{assumption, } z=-x \\
    &= k(-x,x) + k(x,x) && \text{symmetry} \\
    &= \mathrm{Var}[Y_x] =: \sigma^2
    \end{aligned}$$

    For other variance, $\mathrm{Var}[Y_{-x}] = k_s(-x,-x) = k(-x,-x) + k(x,-x)$, this is same as first line above, so it is also $\sigma^2$.

    Therefore $\mathrm{Corr}[Y_x,Y_{-x}] = \dfrac{\sigma^2}{\sigma \cdot \sigma} = 1$. Q.E.D.

    About shape: predictive mean is $m(x) = \mathbf{k}_x^\top K^{-1} \mathbf{y}$, where the $i$-th element of $\mathbf{k}_x$ is $k(x,x_i) + k(-x,x_i)$. If we replace $x$ by $-x$, two terms only exchange the place, so $\mathbf{k}_{-x} = \mathbf{k}_x$ and $m(-x) = m(x)$. The mean is even function, left half is mirror of right half.
  right: |-
    k_s(-x,-x) = k(-x,-x) + k(x,-x)
  wrong: |-
    k_s(-x,-x) = k(-x,-x) - k(x,-x)

- part: hw5 2a
  style: terse, first and second derivative
  answer: |
    The two sums share no variable, so minimise each one alone. $f(T) = \sum w_i (y_i - T)^2$.

    $f'(T) = -2\sum w_i (y_i - T) = 0 \Rightarrow \sum w_i y_i = T \sum w_i$

    $f''(T) = 2\sum w_i > 0$ since the weights are positive, so $f$ is strictly convex and this is the global min.

    $$T_L = \frac{\sum_{i\in L} w_i y_i}{\sum_{i \in L} w_i}, \qquad T_R = \frac{\sum_{i\in R} w_i y_i}{\sum_{i \in R} w_i}$$
  right: |-
    f'(T) = -2\sum w_i (y_i - T)
  wrong: |-
    f'(T) = 2\sum w_i (y_i - T)

- part: hw5 2a
  style: wordy, guess and verify by adding and subtracting the mean
  answer: |
    Without weights the best constant would be the average, so my guess is that here it is the weighted average of the labels on each side. Changing $T_L$ only affects the left sum and changing $T_R$ only affects the right sum, so it's enough to check this for one side.

    Write $\bar y = \sum w_i y_i / \sum w_i$ and take any other value $T$. Adding and subtracting $\bar y$ inside the square,
    $$\sum w_i (y_i - T)^2 = \sum w_i (y_i - \bar y)^2 + 2(\bar y - T)\sum w_i (y_i - \bar y) + (\bar y - T)^2 \sum w_i.$$
    The middle term goes away, because $\sum w_i (y_i - \bar y) = \sum w_i y_i - \bar y \sum w_i = 0$ by the way I defined $\bar y$. The first term is just the loss of predicting $\bar y$. The last term is a square times a sum of positive weights, so it is strictly positive unless $T = \bar y$. So every other $T$ does strictly worse than my guess.

    Applying this to both sides, the least loss is at $T_L = \sum_{i \in L} w_i y_i \big/ \sum_{i \in L} w_i$ and $T_R = \sum_{i \in R} w_i y_i \big/ \sum_{i \in R} w_i$.
  right: |-
    (\bar y - T)^2 \sum w_i.
  wrong: |-
    (\bar y - T)^2.

- part: hw5 2a
  style: pasted from a chat assistant, gradient and Hessian
  answer: |
    Let $\mathcal{L}(T_L, T_R)$ denote the total loss. We find its stationary point and then verify that it is the global minimum.

    **1. Compute the partial derivatives**

    \[
    \frac{\partial \mathcal{L}}{\partial T_L} = 2 \sum_{i \in L} w_i (T_L - y_i), \qquad
    \frac{\partial \mathcal{L}}{\partial T_R} = 2 \sum_{i \in R} w_i (T_R - y_i)
    \]

    **2. Set them to zero and solve**

    \[
    \boxed{T_L^* = \frac{\sum_{i \in L} w_i y_i}{\sum_{i \in L} w_i}, \qquad T_R^* = \frac{\sum_{i \in R} w_i y_i}{\sum_{i \in R} w_i}}
    \]

    **3. Verify optimality**

    The Hessian is

    \[
    H = \begin{bmatrix} 2\sum_{i \in L} w_i & 0 \\ 0 & 2\sum_{i \in R} w_i \end{bmatrix}.
    \]

    Since every \(w_i > 0\) and both sides are non-empty, \(H\) is positive definite everywhere. The loss is therefore strictly convex, and the stationary point is its **unique global minimizer**.

    **Conclusion:** Each side should predict the weighted mean of its own labels.
  right: |-
    T_R^* = \frac{\sum_{i \in R} w_i y_i}{\sum_{i \in R} w_i}
  wrong: |-
    T_R^* = \frac{\sum_{i \in R} w_i y_i}{\sum_{i \in L} w_i}

- part: hw5 2a
  style: non-native speaker, vertex of a parabola
  answer: |
    The left part depends only of $T_L$ and the right part only of $T_R$, then we can treat them separately. I develop the left one:

    $$\sum_{i\in L} w_i(y_i-T_L)^2 = \sum_{i\in L} \left(w_i y_i^2 - 2w_i y_i T_L + w_i T_L^2\right) = aT_L^2 + bT_L + c$$

    with $a = \sum_{i\in L} w_i$, $b = -2\sum_{i\in L} w_i y_i$ and $c = \sum_{i\in L} w_i y_i^2$.

    It is a polynomial of second degree and $a>0$ because all the weights are positives. So the parabola is open to the top and its lowest point is the vertex:

    $$T_L = -\frac{b}{2a} = \frac{\sum_{i\in L} w_i y_i}{\sum_{i\in L} w_i}$$

    For the right is analogous, $T_R = \frac{\sum_{i\in R} w_i y_i}{\sum_{i\in R} w_i}$. Each part is at its minimum, so the sum also.
  right: |-
    T_L = -\frac{b}{2a}
  wrong: |-
    T_L = -\frac{b}{a}

- part: hw5 2c
  style: terse, one chain
  answer: |
    From 2a, $T = P/W$.

    $$\sum w_i(y_i-T)^2 = \sum w_i y_i^2 - 2T\sum w_i y_i + T^2\sum w_i = Q - 2\frac{P}{W}P + \frac{P^2}{W^2}W = Q - \frac{P^2}{W}$$
  right: |-
    \frac{P^2}{W^2}W
  wrong: |-
    \frac{P^2}{W}W

- part: hw5 2c
  style: bullet list, left side first and then the total
  answer: |
    Doing the left side (the right is the same):

    - Expand the square: $\text{loss}_L = \sum_{i \in L} w_i (y_i^2 - 2 y_i T_L + T_L^2)$
    - $T_L$ doesn't depend on $i$ so pull it out: $\text{loss}_L = Q_L - 2 T_L P_L + T_L^2 W_L$
    - Best prediction (2a) is the weighted mean, $T_L = P_L / W_L$. OK to divide since the side isn't empty, so $W_L > 0$
    - Plug in: $\text{loss}_L = Q_L - 2P_L^2/W_L + P_L^2/W_L$
    - Simplify: $\text{loss}_L = Q_L - P_L^2/W_L$

    So the loss of the whole cut is
    $$Q_L - \frac{P_L^2}{W_L} + Q_R - \frac{P_R^2}{W_R}$$
  right: |-
    Q_L - 2 T_L P_L + T_L^2 W_L
  wrong: |-
    Q_L - 2 T_L P_L - T_L^2 W_L

- part: hw5 2c
  style: wordy, treats the loss as a weighted variance
  answer: |
    This looked like a variance to me, so I turned it into one. The weights are positive and the side is not empty, so the numbers $w_i / W$ are positive and add up to 1, and we can think of them as probabilities. Let $Z$ be a random variable that picks label $y_i$ with probability $w_i/W$. Then $\mathbb{E}[Z] = P/W$, which is exactly the best prediction $T$ that we found in 2a, and $\mathbb{E}[Z^2] = Q/W$.

    The loss of the side is then
    $$\sum_i w_i (y_i - T)^2 = W \sum_i \frac{w_i}{W} \big(y_i - \mathbb{E}[Z]\big)^2 = W \, \mathrm{Var}(Z),$$
    and using the usual "mean of the square minus square of the mean" shortcut,
    $$W \, \mathrm{Var}(Z) = W\left(\frac{Q}{W} - \left(\frac{P}{W}\right)^2\right) = Q - \frac{P^2}{W}.$$

    As a sanity check, a side with just one point has $W = w$, $P = wy$, $Q = wy^2$, and the formula gives $wy^2 - w^2y^2/w = 0$, which makes sense because one point can be fit perfectly.
  right: |-
    \frac{Q}{W} - \left(\frac{P}{W}\right)^2
  wrong: |-
    \left(\frac{P}{W}\right)^2 - \frac{Q}{W}

- part: hw5 2c
  style: non-native speaker, uses that the weighted residuals sum to zero
  answer: |
    In 2a we got optimal $T^* = \frac{P}{W}$, and it satisfy
    $$\sum w_i (y_i - T^*) = P - T^* W = 0. \tag{1}$$
    Denote loss of one side as $J$. We write the square like product of two factor and open only one of them:

    $$\begin{align}
    J &= \sum w_i (y_i - T^*)(y_i - T^*) \\
      &= \sum w_i y_i (y_i - T^*) - T^* \sum w_i (y_i - T^*) \\
      &= \sum w_i y_i^2 - T^* \sum w_i y_i - 0 \qquad \text{by (1)} \\
      &= Q - T^* P \\
      &= Q - \frac{P^2}{W}
    \end{align}$$

    Here $W \neq 0$ because side is never empty. Same formula works for both of $L$ and $R$.
  right: |-
    &= Q - T^* P
  wrong: |-
    &= Q - T^* W

- part: hw1 1d
  style: terse, by rows
  answer: |
    Scheme: set $p'_i = c(y_i) p_i / W$ with $W = \sum_j c(y_j) p_j$, draw a big sample of rows from $p'$, and return `learn(X, y)` on that sample.

    Proof: for any $h$,
    $$\mathrm{err}_{D'}(h) = \sum_i p'_i \, 1(h(x_i) \ne y_i) = \frac{1}{W}\sum_i p_i \, c(y_i) \, 1(h(x_i) \ne y_i) = \frac{\rho(h)}{W}.$$
    $W>0$ and doesn't depend on $h$, so both have the same minimiser. The box minimises the sample error, which tends to $\mathrm{err}_{D'}$ as the sample grows, so with a large enough sample it minimises $\rho$.
  right: |-
    \frac{1}{W}\sum_i p_i \, c(y_i)
  wrong: |-
    W\sum_i p_i \, c(y_i)

- part: hw1 1d
  style: numbered steps, rejection sampling, proof by contradiction
  answer: |
    **Scheme**

    1. Draw an example $(x,y)$ from $D$.
    2. Keep it with probability $c(y)$, i.e. keep all the positives and 10% of the negatives.
    3. Repeat until we have lots of kept examples.
    4. Give them to `learn` and output its classifier $h^*$.

    **Proof**

    The chance that a draw is kept is $W = \sum_{x,y} c(y) D(x,y) > 0$. By Bayes' rule a kept example has distribution
    $$P(x,y \mid \text{kept}) = \frac{c(y) D(x,y)}{W} = D'(x,y).$$
    So for every classifier,
    $$\rho(h) = \sum_{x,y} D(x,y)\, c(y)\, 1(h(x)\neq y) = \sum_{x,y} W D'(x,y)\, 1(h(x) \neq y) = W\,\mathrm{err}_{D'}(h).$$
    I assume the sample is big enough to represent $D'$, so that $h^*$ has the least error under $D'$. Suppose some $h$ had $\rho(h) < \rho(h^*)$. Dividing by $W>0$ gives $\mathrm{err}_{D'}(h) < \mathrm{err}_{D'}(h^*)$, a contradiction. So $h^*$ minimises $\rho$. $\blacksquare$
  right: |-
    \sum_{x,y} W D'(x,y)\, 1(h(x) \neq y)
  wrong: |-
    \sum_{x,y} W D'(x,y)\, 1(h(x) = y)

- part: hw1 1d
  style: pasted from a chat assistant, argmin chain
  answer: |
    The key idea is to **move the costs into the distribution**, so that a cost-blind learner solves the cost-sensitive problem.

    ### Scheme

    - **Reweight:** Define $D'(x,y) = \dfrac{c(y)\,D(x,y)}{W}$, where $W = \mathbb{E}_{D}[c(y)]$ is the normalizing constant.
    - **Resample:** Draw a large i.i.d. sample $S$ from $D'$, as in part 1c.
    - **Learn:** Return the classifier $\hat h$ that `learn` produces on $S$.

    ### Proof of correctness

    For any classifier $h$,
    $$
    \begin{aligned}
    \mathrm{err}_{D'}(h) &= \mathbb{E}_{(x,y)\sim D'}\left[\mathbf{1}(h(x) \neq y)\right] \\
    &= \sum_{(x,y)} \frac{c(y)\,D(x,y)}{W}\,\mathbf{1}(h(x) \neq y) \\
    &= \frac{1}{W}\,\mathbb{E}_{(x,y)\sim D}\left[c(y)\,\mathbf{1}(h(x) \neq y)\right] \\
    &= \frac{\rho(h)}{W}.
    \end{aligned}
    $$
    Because $W$ is a positive constant independent of $h$,
    $$\arg\min_h \mathrm{err}_{D'}(h) = \arg\min_h \frac{\rho(h)}{W} = \arg\min_h \rho(h).$$

    Finally, the table has finitely many rows, so by the law of large numbers the error on $S$ converges to $\mathrm{err}_{D'}(h)$ for all $h$ simultaneously. Hence, for a sufficiently large sample, $\hat h$ minimizes $\mathrm{err}_{D'}$ with high probability, and therefore **minimizes $\rho$**. ∎
  right: |-
    \frac{1}{W}\,\mathbb{E}_{(x,y)\sim D}
  wrong: |-
    \frac{1}{W}\,\mathbb{E}_{(x,y)\sim D'}

- part: hw1 1d
  style: non-native speaker, splits into false negatives and false positives
  answer: |
    The black box cannot see the costs, so we make the negative examples 10 times less frequent. Precisely, $p'_i = p_i/W$ if $y_i=1$ and $p'_i = 0.1\,p_i/W$ if $y_i=0$, where $W = \sum_{i: y_i=1} p_i + 0.1\sum_{i: y_i=0} p_i$ for have total 1. We sample many rows with these probabilities, call `learn` on them, and its output $g$ is our answer.

    Why it is correct: for a classifier $h$, let $FN$ be the set of rows where it makes false negative and $FP$ the set where it makes false positive. Then

    $$\rho(h) = \sum_{i \in FN} p_i + 0.1 \sum_{i \in FP} p_i = W\sum_{i \in FN} p'_i + W\sum_{i \in FP} p'_i = W \cdot \mathrm{err}_{D'}(h)$$

    since every mistake is in exactly one of this two sets. With enough samples the frequencies are practically $p'_i$, so the black box gives $\mathrm{err}_{D'}(g) \le \mathrm{err}_{D'}(h)$ for all $h$ (up to the sampling noise). We multiply both sides with $W$, which is positive and same for all classifiers, and obtain $\rho(g) \le \rho(h)$ for all $h$, what we wanted to prove.
  right: |-
    \sum_{i \in FN} p_i + 0.1 \sum_{i \in FP} p_i
  wrong: |-
    0.1 \sum_{i \in FN} p_i + \sum_{i \in FP} p_i

- part: hw1 3
  style: terse, derivative of the sum
  answer: |
    Fix $x$. $L(g) = \sum_y p(y \mid x)(y-g)^2$.

    $$\frac{dL}{dg} = -2\sum_y p(y \mid x)(y-g) = -2\sum_y y\,p(y \mid x) + 2g$$

    using $\sum_y p(y \mid x) = 1$. This is zero only at $g = \sum_y y\,p(y \mid x) = \mathrm{E}[Y \mid x]$. $L''(g) = 2 > 0$ everywhere, so $L$ is convex and it's the global minimum. Best guess = the conditional mean.
  right: |-
    -2\sum_y y\,p(y \mid x) + 2g
  wrong: |-
    -2\sum_y y\,p(y \mid x) + g

- part: hw1 3
  style: pasted from a chat assistant, add and subtract the mean
  answer: |
    **Claim.** The optimal guess is the conditional mean, $\mu(x) = \mathbb{E}[Y \mid X = x]$.

    **Proof.** Let $g$ be an arbitrary guess, and abbreviate $\mu = \mu(x)$. Adding and subtracting $\mu$:

    $$
    \begin{aligned}
    \mathbb{E}[(Y-g)^2 \mid X=x] &= \mathbb{E}\big[\big((Y-\mu) + (\mu-g)\big)^2 \mid X=x\big] \\
    &= \mathbb{E}[(Y-\mu)^2 \mid X=x] + 2(\mu-g)\,\mathbb{E}[Y-\mu \mid X=x] + (\mu-g)^2
    \end{aligned}
    $$

    Let's examine each term:

    1. **The first term** is $\operatorname{Var}(Y \mid X=x)$, which does not depend on $g$.
    2. **The cross term** vanishes, since $\mathbb{E}[Y-\mu \mid X=x] = \mu - \mu = 0$.
    3. **The last term** is non-negative, and is zero exactly when $g = \mu$.

    Therefore,

    $$\mathbb{E}[(Y-g)^2 \mid X=x] = \operatorname{Var}(Y \mid X=x) + (\mu-g)^2 \;\ge\; \operatorname{Var}(Y \mid X=x),$$

    with equality if and only if $g = \mu$. No other guess can achieve a lower loss. $\blacksquare$
  right: |-
    \big((Y-\mu) + (\mu-g)\big)^2
  wrong: |-
    \big((Y-\mu) + (g-\mu)\big)^2

- part: hw1 3
  style: wordy, starts from the joint and completes the square
  answer: |
    We get to choose a whole function $g(x)$, so I'll start from the overall loss and use $p(x,y) = p(x)\,p(y \mid x)$:
    $$\mathrm{E}[(Y-g(X))^2] = \sum_x \sum_y p(x,y)(y-g(x))^2 = \sum_x p(x) \sum_y p(y \mid x)(y-g(x))^2.$$
    Each $g(x)$ shows up in only one of the inner sums, and the $p(x)$ are never negative, so the best we can do is make each inner sum as small as possible on its own. So fix $x$ and just write $g$. Multiplying out, the inner sum is
    $$\mathrm{E}[Y^2 \mid x] - 2g\,\mathrm{E}[Y \mid x] + g^2,$$
    and completing the square in $g$ this equals
    $$\big(g - \mathrm{E}[Y \mid x]\big)^2 + \mathrm{E}[Y^2 \mid x] - \big(\mathrm{E}[Y \mid x]\big)^2.$$
    We have no control over the last two terms (together they are the variance of the label given $x$, the noise we're stuck with). The first one is a square, so it can't go below zero, and it is zero only for $g(x) = \mathrm{E}[Y \mid x]$. So the best guess is the average label among examples with that $x$, and any other guess pays extra by its squared distance from that average.
  right: |-
    \sum_x p(x) \sum_y p(y \mid x)
  wrong: |-
    \sum_x p(x) \sum_y p(x, y)

- part: hw1 3
  style: non-native speaker, subtracts the two losses
  answer: |
    Best guess is $m = E[Y|x] = \sum_y y\, p(y|x)$.

    For prove it, take any other guess $g$ and calculate the difference of two losses. I use $a^2-b^2=(a-b)(a+b)$:

    $E[(Y-g)^2|x] - E[(Y-m)^2|x]$

    $= E[(m-g)(2Y-g-m)|x]$

    $= (m-g)(2E[Y|x]-g-m)$ (because $m$ and $g$ are constant when $x$ is given)

    $= (m-g)(2m-g-m)$

    $= (m-g)^2 \geq 0$

    The difference is never negative, so there is no guess who has less loss than $m$. And it is equal only if $g=m$, so the best guess is unique.
  right: |-
    E[(m-g)(2Y-g-m)|x]
  wrong: |-
    E[(m-g)(2Y-g+m)|x]
